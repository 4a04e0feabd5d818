package keywright.design.edits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Waiver;
import keywright.design.project.CanvasElement;
import keywright.design.project.Edit;
import keywright.design.project.Position;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.language.types.UserType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaReplacementTest {
    private static final CanvasElement.OfType ADDRESS =
            new CanvasElement.OfType(new Identifier("shop"), new Identifier("address"));

    private final Workshop shop = Workshop.shop();

    private String after(Edit edit, String cql) {
        shop.withQuery("Q", cql).make(edit);
        return shop.project.query("Q").orElseThrow().cql();
    }

    private Edit rename(String column, String name) {
        return ColumnDesign.rename(shop.column("orders", column), new Identifier(name));
    }

    @Test
    void aColumnIsRenamedWhereItIsAColumnAndNowhereElse() {
        String cql =
                "select max(AT), total AS at from orders /* at */ where customer = 'at' and (at, id) > (:at, ?) order by at";
        assertThat(after(rename("at", "When"), cql))
                .isEqualTo(
                        "select max(\"When\"), total AS at from orders /* at */ where customer = 'at' and (\"When\", id) > (:at, ?) order by \"When\"");
    }

    @Test
    void bothSidesOfAnAssignmentAndItsConditionAreRenamed() {
        String cql =
                "UPDATE orders SET tags = tags + ['😀'], tags = ['b'] + tags, tags += ['c'] WHERE id = ? IF tags[0] = 'a'";
        assertThat(after(rename("tags", "t"), cql)).isEqualTo(cql.replace("tags", "t"));
    }

    @Test
    void inABatchOnlyTheRenamedTablesColumnsChange() {
        String cql =
                "BEGIN BATCH INSERT INTO orders (id) VALUES (?); DELETE id FROM visits WHERE page = ?; APPLY BATCH";
        assertThat(after(rename("id", "key_id"), cql)).isEqualTo(cql.replace("(id)", "(key_id)"));
    }

    @Test
    void aQueryOfAViewFollowsItsBaseTablesColumn() {
        assertThat(after(rename("total", "sum"), "SELECT total FROM orders_by_id"))
                .isEqualTo("SELECT sum FROM orders_by_id");
    }

    @Test
    void aTableIsRenamedInItsQueries() {
        assertThat(after(TableDesign.rename(shop.id("orders"), new Identifier("sales")), "SELECT * FROM shop.orders"))
                .isEqualTo("SELECT * FROM shop.sales");
    }

    @Test
    void aRenamedKeyspaceKeepsItsQueriesAndItsTypesPositions() {
        Identifier address = new Identifier("address");
        shop.make(LayoutDesign.move(
                "Move", Map.of(new CanvasElement.OfType(new Identifier("shop"), address), new Position(5, 7))));

        assertThat(after(
                        KeyspaceDesign.rename(new Identifier("shop"), new Identifier("store")),
                        "SELECT * FROM shop.orders"))
                .isEqualTo("SELECT * FROM store.orders");
        assertThat(shop.project.queries()).extracting(SavedQuery::keyspace).containsOnly(new Identifier("store"));
        assertThat(shop.project.layout().positionOf(new CanvasElement.OfType(new Identifier("store"), address)))
                .contains(new Position(5, 7));
    }

    @Test
    void aQueryFollowsItsTableToAnotherKeyspace() {
        shop.make(TableDesign.move(
                new SelectedParts(List.of(shop.element("orders")), List.of()), new Identifier("archive")));
        assertThat(shop.project.query("Latest").orElseThrow().keyspace()).hasToString("archive");
    }

    @Test
    void aRenamedQueryKeepsItsPlaceAndItsWaiver() {
        shop.project = shop.project.withWaivers(List.of(new Waiver("full-scan", null, "Latest", "It is rare", null)));
        shop.make(LayoutDesign.move("Move", Map.of(new CanvasElement.OfQuery("Latest"), new Position(1, 2))));
        shop.make(QueryDesign.rename("Latest", "Newest"));

        assertThat(shop.project.waivers()).extracting(Waiver::query).containsExactly("Newest");
        assertThat(shop.project.layout().positions()).containsOnlyKeys(new CanvasElement.OfQuery("Newest"));
    }

    @Test
    void aColumnIsRenamedAmongTheKeysOfInsertedJsonAndNotInItsValues() {
        String cql =
                "INSERT INTO orders JSON '{ \"customer\":\"it''s 😀 total\", \"TOTAL\" : 1.50, \"ship_to\": {\"total\": 1}}'";

        assertThat(after(rename("total", "Sum"), cql)).isEqualTo(cql.replace("TOTAL", "\\\"Sum\\\""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'{\"total\": [1'", "'{\"total'", "''", "'[\"total\"]'", "?"})
    void whatIsNoJsonObjectStaysAsItIs(String json) {
        String cql = "INSERT INTO orders JSON " + json;

        assertThat(after(rename("total", "sum"), cql)).isEqualTo(cql);
    }

    /** Only the fields of an address are written in capitals, and a shop has a field of the same name. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT city, home.CITY, writetime(home.CITY), shop.city, shop.place.CITY, named[{city: 'a'}].CITY FROM people",
                "INSERT INTO people (city, home, shop) VALUES ('city', {CITY: 'a'}, {city: 'b', place: {CITY: 'c'}})",
                "INSERT INTO people (pair, named) VALUES (({city: 'a'}, ({CITY: 'b'})), {{city: 'a'}: (address) {CITY: 'b'}})",
                "INSERT INTO people JSON '{\"city\": \"a\", \"pair\": [{\"city\": \"b\"}, {\"CITY\": \"c\"}]}'",
                "UPDATE people SET home.CITY = 'a', past = past + [{CITY: 'b'}] WHERE city = ? IF home.CITY = 'c'",
                "UPDATE people SET named = named - {{city: 'a'}}, home = from_json('{\"CITY\": \"b\"}') WHERE city = ?",
                "DELETE home.CITY, named[{city: 'a'}] FROM people WHERE city = ? AND at IN ({CITY: 'b'})",
                "SELECT * FROM people WHERE (at) > ({CITY: 'a'}) AND named CONTAINS {CITY: 'b'} AND named CONTAINS KEY {city: 'c'}"
            })
    void aFieldIsRenamedWhereverItsOwnTypeStands(String cql) {
        Workshop people = new Workshop("""
                CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
                CREATE TYPE shop.address (street text, city text);
                CREATE TYPE shop.store (city text, place frozen<address>);
                CREATE TABLE shop.people (
                    city text, at frozen<address>, home address, shop store, past list<frozen<address>>,
                    pair tuple<store, address>, named map<frozen<store>, frozen<address>>, PRIMARY KEY (city, at));
                """).withQuery("Q", cql);

        people.make(TypeDesign.replaceField(ADDRESS, 1, new UserType.Field(new Identifier("town"), NativeType.TEXT)));

        assertThat(people.project.query("Q").orElseThrow().cql()).isEqualTo(cql.replace("CITY", "town"));
    }

    @Test
    void droppingAFieldRenamesNoOther() {
        String cql = "SELECT ship_to.street, ship_to.city FROM orders";

        assertThat(after(TypeDesign.dropField(ADDRESS, 0), cql)).isEqualTo(cql);
    }

    @Test
    void aUserTypeIsRenamedInTypeHints() {
        String cql = "SELECT (frozen<address>) {city: 'a'}, (list<frozen<shop.address>>) [] FROM orders";

        assertThat(after(TypeDesign.rename(ADDRESS, new Identifier("place")), cql))
                .isEqualTo(cql.replace("address", "place"));
    }
}
