/* The open menu and the tooltip lie above every control. Controls only ask for them during a pass,
 * and they are drawn when it ends. */
#ifndef TILESCOPE_UI_OVERLAYS_H
#define TILESCOPE_UI_OVERLAYS_H

#include "tilescope/ui/ui.h"

/* Asks for the control's tooltip, which appears once it has been asked for long enough. */
void tooltip_offer(Ui *ui, WidgetId id, const Control *control, Rect rect);

/* Each draws its overlay, or closes it if no control asked for it in this pass. */
void tooltip_finish(Ui *ui);
void menu_finish(Ui *ui);

#endif
