package keywright.design;

import java.util.ArrayList;
import java.util.List;
import keywright.cql.Cql;
import keywright.cql.Parsed;
import keywright.cql.tree.Batch;
import keywright.cql.tree.Modification;
import keywright.cql.tree.QualifiedName;
import keywright.cql.tree.Select;
import keywright.cql.tree.Statement;

/** A statement, or one write of a batch, with the table that it names. */
record Mention(QualifiedName table, Statement statement) {
    /** What the statements of a text mention. Those that do not parse mention nothing. */
    static List<Mention> in(String cql) {
        List<Mention> mentions = new ArrayList<>();
        for (Parsed parsed : Cql.parse(cql)) {
            if (parsed instanceof Parsed.Valid valid) {
                mentions.addAll(of(valid.statement()));
            }
        }
        return mentions;
    }

    private static List<Mention> of(Statement statement) {
        if (statement instanceof Select select) {
            return List.of(new Mention(select.table(), select));
        }
        if (statement instanceof Modification write) {
            return List.of(new Mention(write.table(), write));
        }
        if (statement instanceof Batch batch) {
            return batch.statements().stream()
                    .flatMap(write -> of(write).stream())
                    .toList();
        }
        if (statement instanceof Statement.Truncate truncate) {
            return List.of(new Mention(truncate.table(), truncate));
        }
        return List.of();
    }
}
