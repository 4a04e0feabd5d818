package keywright.text.shape;

import keywright.language.cql.Cql;
import keywright.language.cql.tree.Batch;
import keywright.language.cql.tree.Modification;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Refusal;

/** Names a statement that has no name, by what it does. */
public final class StatementNames {
    private StatementNames() {}

    /** Such as {@code Read orders} or {@code Insert into orders}. The name holds no value. */
    public static String of(String cql) {
        try {
            return of(Cql.parseOne(cql).statement());
        } catch (Refusal malformed) {
            return "Query";
        }
    }

    private static String of(Statement statement) {
        if (statement instanceof Select select) {
            return "Read " + tableOf(select.table());
        }
        if (statement instanceof Batch batch && !batch.statements().isEmpty()) {
            return "Batch on " + tableOf(batch.statements().get(0).table());
        }
        if (statement instanceof Modification write) {
            String verb = write instanceof Modification.Delete
                    ? "Delete from "
                    : write instanceof Modification.Update ? "Update " : "Insert into ";
            return verb + tableOf(write.table());
        }
        return "Query";
    }

    private static String tableOf(QualifiedName table) {
        return table.name().identifier().text();
    }
}
