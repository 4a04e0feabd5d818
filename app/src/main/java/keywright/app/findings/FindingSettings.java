package keywright.app.findings;

import java.util.List;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.MenuSection;
import keywright.app.ui.Workbench;

/** The actions that change what a design is judged by. Every view offers them. */
public final class FindingSettings {
    private FindingSettings() {}

    public static List<Action> actions(Workbench workbench, Dialogs dialogs) {
        return List.of(
                Action.of(MenuSection.CLUSTER, "Describe the cluster…", () -> ClusterForm.show(workbench, dialogs)),
                Action.of(MenuSection.CLUSTER, "Limits of findings…", () -> LimitsForm.show(workbench, dialogs)));
    }
}
