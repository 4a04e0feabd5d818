package keywright.app.window;

import keywright.app.ui.Background;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Notices;

/** The services that the window has whichever project is open. */
record Services(Background background, Notices notices, Dialogs dialogs, UserFolder folder, Preferences preferences) {}
