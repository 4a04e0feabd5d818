package keywright.text.assist;

import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.ddl.Ddl;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.types.Identifier;

/** The schema that the tests of this package write against. */
final class Shop {
    static final NameResolver SCOPE = create("""
            CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE KEYSPACE audit WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TYPE address (street text, city text);
            CREATE TABLE orders_by_customer (
                total int, "Note" text, placed timestamp, customer text, ship_to frozen<address>,
                PRIMARY KEY (customer, placed));
            CREATE INDEX by_total ON orders_by_customer (total);
            CREATE TABLE audit.logins (user text PRIMARY KEY, "城市" text);
            """);

    private Shop() {}

    private static NameResolver create(String script) {
        NameResolver scope = new NameResolver(Schema.EMPTY, new Identifier("shop"));
        Ids ids = new Ids(0);
        for (ParsedStatement parsed : Cql.parse(script)) {
            SchemaChange change = (SchemaChange) ((ParsedStatement.Valid) parsed).statement();
            scope = new NameResolver(Ddl.apply(change, scope, ids, 0).schema(), scope.current());
        }
        return scope;
    }
}
