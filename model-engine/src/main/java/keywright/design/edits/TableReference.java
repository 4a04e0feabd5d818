package keywright.design.edits;

import java.util.ArrayList;
import java.util.List;
import keywright.language.cql.Cql;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;

/** A statement, or one write of a batch, with the table that it names. */
record TableReference(QualifiedName table, Statement statement) {
    /** The table references in a text's statements. A statement that does not parse has none. */
    static List<TableReference> in(String cql) {
        List<TableReference> mentions = new ArrayList<>();
        for (ParsedStatement parsed : Cql.parse(cql)) {
            if (parsed instanceof ParsedStatement.Valid valid) {
                mentions.addAll(of(valid.statement()));
            }
        }
        return mentions;
    }

    private static List<TableReference> of(Statement statement) {
        if (statement instanceof Select select) {
            return List.of(new TableReference(select.table(), select));
        }
        if (statement instanceof Modification write) {
            return List.of(new TableReference(write.table(), write));
        }
        if (statement instanceof Batch batch) {
            return batch.statements().stream()
                    .flatMap(write -> of(write).stream())
                    .toList();
        }
        if (statement instanceof Statement.Truncate truncate) {
            return List.of(new TableReference(truncate.table(), truncate));
        }
        return List.of();
    }
}
