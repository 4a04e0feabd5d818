package keywright.text.importer;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;

/** A folder that a test fills with an application's files. */
record Repository(Path folder) {
    static final String SCHEMA = """
            CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
            CREATE TABLE shop.users (id uuid PRIMARY KEY, name text, tags set<text>);
            CREATE TABLE shop.orders (user_id uuid, at timestamp, total int, PRIMARY KEY (user_id, at));
            """;

    Repository withSchema() {
        return with("schema.cql", SCHEMA);
    }

    Repository with(String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ImportedSchema read() {
        return Importer.ofFiles(List.of(folder), Schema.EMPTY, new Ids(0));
    }

    /** Each on one line. */
    List<String> statements() {
        return read().queries().stream()
                .map(query -> query.text().replaceAll("\\s+", " "))
                .toList();
    }

    List<String> tables() {
        return read().schema().tables().stream().map(Table::qualifiedName).toList();
    }

    String ddl() {
        return SchemaCql.of(read().schema());
    }

    List<String> mistakes() {
        return read().notes().stream()
                .filter(note -> note.kind() == ImportNote.Kind.REFUSED)
                .map(ImportNote::message)
                .toList();
    }
}
