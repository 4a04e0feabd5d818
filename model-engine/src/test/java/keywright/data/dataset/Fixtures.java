package keywright.data.dataset;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.ddl.Ddl;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.records.ExpectedKeys;

/** Tables, files and columns as the tests of datasets spell them. */
final class Fixtures {
    static final String KEYSPACE =
            "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};";

    private Fixtures() {}

    static Identifier name(String text) {
        return new Identifier(text);
    }

    static Schema schema(String ddl) {
        Schema schema = Schema.EMPTY;
        Ids ids = new Ids(0);
        for (ParsedStatement parsed : Cql.parse(KEYSPACE + ddl)) {
            SchemaChange change = (SchemaChange) ((ParsedStatement.Valid) parsed).statement();
            schema = Ddl.apply(change, new NameResolver(schema, name("k")), ids, 0)
                    .schema();
        }
        return schema;
    }

    static Table table(String ddl) {
        return schema(ddl).tables().get(0);
    }

    static Entity file(Path folder, String content) {
        try {
            return Entity.of(
                    "d",
                    DataFile.at(
                            Files.writeString(folder.resolve("d.csv"), content).toString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Records load(Entity entity) {
        return Records.load(entity, ExpectedKeys.MANY, share -> {});
    }

    static List<String> shown(DataColumn column) {
        return IntStream.range(0, column.coded().size())
                .mapToObj(row -> column.type().display(column.coded().value(row)))
                .toList();
    }

    static List<String> shown(TableData data, String column) {
        return shown(data.column(data.table().column(name(column)).orElseThrow().id()));
    }
}
