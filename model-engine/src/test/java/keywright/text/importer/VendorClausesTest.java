package keywright.text.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import keywright.language.cql.VendorValue;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.CqlDialect;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VendorClausesTest {
    private static final String TABLE = "CREATE TABLE s.t (k int PRIMARY KEY)";
    private static final String INCREMENTAL = "compaction = {'class': 'IncrementalCompactionStrategy'}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tombstone_gc = {'mode': 'timeout'}",
                "paxos_grace_seconds = 60",
                "cdc = {'enabled': true}",
                INCREMENTAL,
                "compaction = {'class': 'UnifiedCompactionStrategy', 'num_shards': 8}",
                "compression = {'class': 'com.example.Own'}",
                "caching = {'enabled': false}",
                "memtable = 'trie'",
                "custom_properties = {'capacity_mode': {'read_capacity_units': 5}}",
                "edge label knows FROM person (a) TO person (b)",
                "never_heard_of = 'x; y'"
            })
    void aTablesOptionIsExportedForItsOwnerAndNotForCassandra(String option) {
        Schema schema = read(TABLE + " WITH comment = 'kept' AND " + option).schema();

        assertThat(forVendor(schema)).contains(" " + option, "comment = 'kept'").doesNotContain("--");
        assertThat(read(forVendor(schema)).schema()).isEqualTo(schema);
        assertThat(SchemaCql.of(schema)).contains("-- " + option);
        assertThat(read(SchemaCql.of(schema)).notes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "replication = {'class': 'SingleRegionStrategy'}",
                "replication = {'class': 'NetworkTopologyStrategy', 'east': ['a', 'b']}",
                "replication = {'class': 'NetworkTopologyStrategy', 'east': 3}\n    AND tablets = {'enabled': false}"
            })
    void aKeyspacesOptionsAreExportedForTheirOwner(String options) {
        String script = "CREATE KEYSPACE s\n    WITH " + options + ";\n";
        Schema schema = read(script).schema();

        assertThat(forVendor(schema)).isEqualTo(script);
        assertThat(read(SchemaCql.of(schema)).notes()).isEmpty();
    }

    @Test
    void laterStatementsChangeThemAsTheirServerWould() {
        ImportedSchema result = read(TABLE + " WITH " + INCREMENTAL + """
                 AND CUSTOM_PROPERTIES = {'a': {'x': 1}, 'b': {'x': 1}} AND TAGS = {'old': '1'};
                ALTER TABLE s.t WITH CUSTOM_PROPERTIES = {'b': {'x': 2}};
                ALTER TABLE s.t ADD TAGS {'stage': 'live'};
                ALTER TABLE s.t DROP TAGS {'old': '1'};
                ALTER TABLE s.t WITH compaction = {'class': 'LeveledCompactionStrategy'};
                ALTER KEYSPACE s ADD TAGS {'team': 'ferry'};
                CREATE TABLE IF NOT EXISTS s.t (k int PRIMARY KEY) WITH tablets = {'min_tablet_count': 8};""");

        assertThat(result.notes()).noneMatch(note -> note.kind() == ImportNote.Kind.REFUSED);
        assertThat(forVendor(result.schema()))
                .contains("{'a': {'x': 1}, 'b': {'x': 2}}", "tags = {'stage': 'live'}", "tags = {'team': 'ferry'}")
                .contains("Leveled")
                .doesNotContain("Incremental", "tablets");
    }

    @Test
    void whatCassandraHasRemovedAndPlaceholdersAreNotKept() {
        Schema schema = read(TABLE + " WITH read_repair_chance = 0.1 AND tombstone_gc = ${gc}")
                .schema();

        assertThat(schema).isEqualTo(read(TABLE).schema());
    }

    @Test
    void editingTheSchemaAsTextKeepsThemUnlessTheirOptionIsEdited() {
        Schema old = read("CREATE KEYSPACE s WITH replication = {'class': 'EverywhereStrategy'};" + TABLE + " WITH "
                        + INCREMENTAL + " AND nodesync = {'enabled': 'true'}")
                .schema();
        String edited = SchemaCql.of(old).replace("SizeTiered", "Leveled");

        assertThat(forVendor(EditedSchemaReader.of(old, edited, Ids.after(old))))
                .contains("Everywhere", "nodesync", "Leveled")
                .doesNotContain("Incremental");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1; DROP TABLE t", "'open", "1 /* open", "{'a': 1", "1) (", "1 AND comment = 'x'"})
    void aValueCannotReachPastItsClause(String text) {
        assertThatThrownBy(() -> VendorValue.of(text)).isInstanceOf(Refusal.class);
    }

    private static String forVendor(Schema schema) {
        return SchemaCql.of(schema, CqlDialect.VENDOR);
    }

    private static ImportedSchema read(String text) {
        return Importer.ofText("schema.cql", text, Schema.EMPTY, new Ids(0));
    }
}
