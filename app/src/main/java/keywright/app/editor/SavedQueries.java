package keywright.app.editor;

import java.util.stream.Stream;
import javafx.scene.control.TextField;
import keywright.analysis.cost.SavedQuery;
import keywright.app.ui.Dialogs;
import keywright.app.ui.Item;
import keywright.app.ui.Labels;
import keywright.app.ui.Workbench;
import keywright.design.project.Edit;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Turns a project's saved queries into a script, and a script's statement into a saved query. */
record SavedQueries(Workbench workbench, Dialogs dialogs) {
    private static final int LONGEST_QUOTE = 240;

    /** Each query under its name, with a USE wherever the keyspace changes. */
    String asScript(@Nullable Identifier firstKeyspace) {
        StringBuilder script = new StringBuilder();
        Identifier used = firstKeyspace;
        for (SavedQuery query : workbench.project().queries()) {
            if (query.keyspace() != null && !query.keyspace().equals(used)) {
                used = query.keyspace();
                script.append("USE ").append(used).append(";\n");
            }
            script.append("-- ").append(query.name().replaceAll("\\R", " ")).append('\n');
            script.append(query.cql().strip().replaceFirst(";?$", ";")).append('\n');
        }
        return script.toString();
    }

    void save(StatementRange statements) {
        workbench
                .background()
                .run(
                        "Finding the statement",
                        job -> statements.requireOne(),
                        found -> askForName(statements.textOf(found.parsed()), found.keyspace()));
    }

    private void askForName(String cql, @Nullable Identifier keyspace) {
        TextField name = new TextField();
        dialogs.form("Save as a query", "Save")
                .wide(Labels.paragraph(Labels.oneLine(cql, LONGEST_QUOTE), "mono", "muted"))
                .field("Name", name, "A saved query stands on the canvas, and is checked again after every edit.")
                .show(() -> add(new SavedQuery(name.getText().strip(), cql, keyspace)));
    }

    private void add(SavedQuery query) {
        if (query.name().isEmpty()) {
            throw new Refusal(ErrorCode.MISSING_INPUT, "A query needs a name.", "");
        }
        workbench.editOrRefuse(new Edit(
                "Save query",
                (project, ids) -> project.withQueries(Stream.concat(project.queries().stream(), Stream.of(query))
                        .toList())));
        workbench.select(new Item.OfQuery(query.name()));
    }
}
