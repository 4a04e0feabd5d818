package keywright.app.window;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import keywright.app.advice.AdvicePane;
import keywright.app.canvas.Designer;
import keywright.app.cluster.ClusterCommands;
import keywright.app.data.DataCommands;
import keywright.app.editor.Draft;
import keywright.app.editor.EditorPane;
import keywright.app.editor.SchemaPane;
import keywright.app.findings.FindingsList;
import keywright.app.migration.MigrationActions;
import keywright.app.navigator.Navigator;
import keywright.app.properties.PropertiesPane;
import keywright.app.skew.SkewTabs;
import keywright.app.ui.Action;
import keywright.app.ui.Dialogs;
import keywright.app.ui.WindowPane;
import keywright.app.ui.Workbench;
import keywright.network.cluster.SystemKeyring;

/** Makes the panes of an open project, says which goes where in the {@link PaneLayout}, and closes them together. */
final class Panes implements AutoCloseable {
    private final List<WindowPane> views = new ArrayList<>();
    private final SkewTabs skew;
    private final MigrationActions handover;

    final Node runOn;
    final Node navigator;
    final Node palette;
    final Node canvas;
    final EditorPane editor;
    final SchemaPane schema;
    final DataCommands data;
    final Node findings;
    final Tab properties;
    final List<Tab> inspectorTabs;

    Panes(Workbench workbench, Dialogs dialogs, UserFolder folder) {
        navigator = own(new Navigator(workbench)).root();
        ClusterCommands clusters =
                own(new ClusterCommands(workbench, dialogs, folder.connections(), new SystemKeyring()));
        runOn = clusters.root();
        editor = own(new EditorPane(workbench, dialogs, clusters.liveProperty()));
        schema = own(new SchemaPane(workbench));

        Designer designer = own(new Designer(workbench, dialogs));
        palette = designer.palette();
        canvas = designer.root();
        properties = new Tab("Properties", own(new PropertiesPane(workbench)).root());

        data = new DataCommands(workbench, dialogs);
        handover = new MigrationActions(workbench, dialogs);
        findings = own(new FindingsList(workbench, dialogs)).root();
        skew = new SkewTabs(workbench, dialogs, data.waysToData());
        Tab advice = own(new AdvicePane(workbench, dialogs)).tab();
        inspectorTabs = Stream.concat(skew.tabs().stream(), Stream.of(advice, properties))
                .toList();
    }

    List<Action> actions() {
        List<Action> actions = new ArrayList<>();
        views.forEach(view -> actions.addAll(view.actions()));
        actions.addAll(data.actions());
        actions.addAll(handover.actions());
        return actions;
    }

    /** What was typed in the panes and is in no file. */
    List<Draft> drafts() {
        return Stream.concat(editor.scripts().drafts().stream(), schema.draft().stream())
                .toList();
    }

    @Override
    public void close() {
        views.forEach(WindowPane::close);
        data.close();
        skew.close();
    }

    private <V extends WindowPane> V own(V view) {
        views.add(view);
        return view;
    }
}
