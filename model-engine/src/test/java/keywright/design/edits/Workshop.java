package keywright.design.edits;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import keywright.analysis.cost.SavedQuery;
import keywright.data.dataset.Proposal;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.schema.Column;
import keywright.language.schema.Direction;
import keywright.language.schema.Ids;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.text.importer.ImportedSchema;
import keywright.text.importer.Importer;

/** A project under test, with short ways to name its parts and to edit it. */
public final class Workshop {
    private static final String SHOP = """
            CREATE KEYSPACE shop WITH replication = {'class': 'NetworkTopologyStrategy', 'east': 3};
            CREATE KEYSPACE archive WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
            CREATE TYPE shop.address (street text, city text);
            CREATE TABLE shop.orders (
                customer text, at timestamp, id uuid, total decimal, tags list<text>, ship_to frozen<address>,
                PRIMARY KEY (customer, at, id)) WITH CLUSTERING ORDER BY (at DESC, id ASC);
            CREATE INDEX ON shop.orders (total) USING 'sai';
            CREATE MATERIALIZED VIEW shop.orders_by_id AS SELECT * FROM shop.orders
                WHERE customer IS NOT NULL AND at IS NOT NULL AND id IS NOT NULL PRIMARY KEY (id, customer, at);
            CREATE TABLE shop.visits (page text PRIMARY KEY, hits counter);
            """;

    public final Ids ids = new Ids(0);
    public Project project;

    public Workshop(String cql) {
        ImportedSchema imported = Importer.ofText("test", cql, Schema.EMPTY, ids);
        assertThat(imported.notes())
                .filteredOn(note -> note.kind().name().equals("REFUSED"))
                .isEmpty();
        project = Project.EMPTY.withSchema(imported.schema());
    }

    /** Orders with a view, an index, a dataset and a query; a counter table; a user type; and an empty keyspace. */
    public static Workshop shop() {
        Workshop shop = new Workshop(SHOP);
        Proposal data = Proposal.of(shop.table("orders"), "sales");
        shop.project = shop.project.withNewEntity(data.entity()).withFeed(shop.id("orders"), data.feed());
        return shop.withQuery("Latest", "SELECT * FROM orders WHERE customer = ? LIMIT 10");
    }

    public Workshop withQuery(String name, String cql) {
        project = QueryDesign.with(project, new SavedQuery(name, cql, new Identifier("shop")));
        return this;
    }

    public void make(Edit edit) {
        project = edit.applyTo(project, ids);
    }

    public Table table(String name) {
        return project.schema().tables().stream()
                .filter(table -> table.name().text().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public TableId id(String table) {
        return table(table).id();
    }

    public CanvasElement element(String table) {
        return new CanvasElement.OfTable(id(table));
    }

    public ColumnAddress column(String table, String name) {
        return new ColumnAddress(
                id(table),
                table(table).column(new Identifier(name)).orElseThrow().id());
    }

    /** Such as {@code [customer] [at DESC] [total]}. */
    public String zones(String name) {
        Table table = table(name);
        return Stream.of(KeyZone.values())
                .map(zone -> zone.columnsOf(table).stream()
                        .map(column -> spell(table, column))
                        .toList()
                        .toString())
                .collect(joining(" "));
    }

    private static String spell(Table table, Column column) {
        boolean descends = table.key().clustering().contains(new PrimaryKey.Clustering(column.id(), Direction.DESC));
        return column.name() + (descends ? " DESC" : "");
    }
}
