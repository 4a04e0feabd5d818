package keywright.text.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.QualifiedName;
import keywright.language.cql.tree.Statement;
import keywright.language.schema.Index;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;

/** Spells out Cassandra 6's {@code CREATE TABLE copy LIKE original}. */
final class CopiedTables {
    private CopiedTables() {}

    /** The statements that make the copy, if the words ask for one. */
    static Optional<List<String>> expand(EditableTokens words, NameResolver scope, NoteCollector remarks) {
        int like = words.find("LIKE");
        if (!words.has(0, "CREATE", "TABLE") || like <= 2 || words.find("(") >= 0) {
            return Optional.empty();
        }
        boolean ifNotExists = words.has(2, "IF", "NOT", "EXISTS");
        int with = words.find("WITH");
        QualifiedName name = name(words.text(new EditableTokens.Range(ifNotExists ? 5 : 2, like)));
        Table original = scope.table(name(
                words.text(new EditableTokens.Range(like + 1, with < 0 ? words.size() : Math.max(with, like + 1)))));
        remarks.notPortable("Cassandra 5.0 has no CREATE TABLE LIKE. The definition of " + original.qualifiedName()
                + " is copied.");
        if (ifNotExists && scope.findTable(name).isPresent()) {
            return Optional.of(List.of());
        }
        Table copy = original.withName(scope.keyspaceName(name), name.identifier())
                .withIndexes(List.of())
                .withTriggers(List.of());
        List<String> statements = new ArrayList<>(List.of(SchemaCql.of(scope.schema(), copy)));
        for (EditableTokens.Range clause :
                with < 0 ? List.<EditableTokens.Range>of() : words.splitBackwards(words.from(with + 1), "AND")) {
            if (words.has(clause.from(), "INDEXES")) {
                original.indexes().forEach(index -> statements.add(SchemaCql.index(copy, renamed(index, copy))));
            } else {
                statements.add("ALTER TABLE " + copy.qualifiedName() + " WITH " + words.text(clause));
            }
        }
        return Optional.of(statements);
    }

    private static Index renamed(Index index, Table copy) {
        Identifier name = new Identifier(copy.name().text() + "_" + index.name().text());
        return new Index(name, index.column(), index.part(), index.className(), index.options());
    }

    private static QualifiedName name(String text) {
        return ((Statement.Truncate) Cql.parseOne("TRUNCATE " + text).statement()).table();
    }
}
