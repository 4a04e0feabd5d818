package keywright.app.editor;

import java.util.List;
import keywright.design.project.Edit;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;

/** The schema that the editor's tests begin with. */
final class Fixtures {
    static final String SHOP = """
            CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TABLE shop.orders (customer text, id int, note text, PRIMARY KEY (customer, id));
            """;
    static final String ORDERS = """
            INSERT INTO orders (customer, id, note) VALUES ('ann', 1, '加急');
            INSERT INTO orders (customer, id, note) VALUES ('ann', 2, '=1+1');
            INSERT INTO orders (customer, id) VALUES ('bob', 3);
            """;

    private Fixtures() {}

    static Edit keyedByFirstColumn() {
        return new Edit("Key", (project, ids) -> {
            Table draft = project.schema().tables().get(0);
            PrimaryKey key = new PrimaryKey(List.of(draft.columns().get(0).id()), List.of());
            return project.withSchema(TableEdits.change(project.schema(), draft.id(), table -> table.withKey(key)));
        });
    }
}
