package keywright.language.ddl;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Ids;
import keywright.language.schema.Keyspace;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;

/** The keyspace {@code system_schema}, in which a schema can be read as rows. */
public final class SystemSchema {
    private static final Identifier NAME = new Identifier("system_schema");
    private static final String OPTION_COLUMNS = """
            additional_write_policy text, allow_auto_snapshot boolean, bloom_filter_fp_chance double,
            caching frozen<map<text, text>>, cdc boolean, comment text, compaction frozen<map<text, text>>,
            compression frozen<map<text, text>>, crc_check_chance double, dclocal_read_repair_chance double,
            default_time_to_live int, extensions frozen<map<text, blob>>, gc_grace_seconds int, id uuid,
            incremental_backups boolean, max_index_interval int, memtable text, memtable_flush_period_in_ms int,
            min_index_interval int, read_repair text, read_repair_chance double, speculative_retry text""";

    private static final String TABLES = """
            CREATE TABLE keyspaces (keyspace_name text PRIMARY KEY, durable_writes boolean, replication frozen<map<text, text>>);
            CREATE TABLE tables (keyspace_name text, table_name text, flags frozen<set<text>>, <options>,
                PRIMARY KEY (keyspace_name, table_name));
            CREATE TABLE views (keyspace_name text, view_name text, base_table_id uuid, base_table_name text,
                include_all_columns boolean, where_clause text, <options>, PRIMARY KEY (keyspace_name, view_name));
            CREATE TABLE columns (keyspace_name text, table_name text, column_name text, clustering_order text,
                column_name_bytes blob, kind text, position int, type text,
                PRIMARY KEY (keyspace_name, table_name, column_name));
            CREATE TABLE column_masks (keyspace_name text, table_name text, column_name text,
                function_argument_nulls frozen<list<boolean>>, function_argument_types frozen<list<text>>,
                function_argument_values frozen<list<text>>, function_keyspace text, function_name text,
                PRIMARY KEY (keyspace_name, table_name, column_name));
            CREATE TABLE dropped_columns (keyspace_name text, table_name text, column_name text, dropped_time timestamp,
                kind text, type text, PRIMARY KEY (keyspace_name, table_name, column_name));
            CREATE TABLE indexes (keyspace_name text, table_name text, index_name text, kind text,
                options frozen<map<text, text>>, PRIMARY KEY (keyspace_name, table_name, index_name));
            CREATE TABLE triggers (keyspace_name text, table_name text, trigger_name text, options frozen<map<text, text>>,
                PRIMARY KEY (keyspace_name, table_name, trigger_name));
            CREATE TABLE types (keyspace_name text, type_name text, field_names frozen<list<text>>,
                field_types frozen<list<text>>, PRIMARY KEY (keyspace_name, type_name));
            CREATE TABLE functions (keyspace_name text, function_name text, argument_types frozen<list<text>>,
                argument_names frozen<list<text>>, body text, called_on_null_input boolean, language text, return_type text,
                PRIMARY KEY (keyspace_name, function_name, argument_types));
            CREATE TABLE aggregates (keyspace_name text, aggregate_name text, argument_types frozen<list<text>>,
                final_func text, initcond text, return_type text, state_func text, state_type text,
                PRIMARY KEY (keyspace_name, aggregate_name, argument_types));
            """.replace("<options>", OPTION_COLUMNS);

    /** Its tables, which no schema holds. Their ids lie above any design's. */
    public static final Keyspace KEYSPACE = define();

    private SystemSchema() {}

    /** The rows of one of its tables, in no order. A column that is null is left out. */
    public static List<Map<ColumnId, Bytes>> rows(Schema schema, Table table) {
        List<Map<ColumnId, Bytes>> rows = new ArrayList<>();
        for (Keyspace keyspace : schema.keyspaces()) {
            new SchemaRows(keyspace).of(table.name().text()).forEach(row -> rows.add(row.serializedFor(table)));
        }
        return rows;
    }

    private static Keyspace define() {
        Schema schema = Schema.EMPTY.with(new Keyspace(NAME, new Replication.Simple(1), List.of()));
        Ids ids = new Ids(Ids.HIGHEST);
        for (ParsedStatement table : Cql.parse(TABLES)) {
            schema = new TableCreation(new NameResolver(schema, NAME), ids)
                    .create((SchemaChange.CreateTable) ((ParsedStatement.Valid) table).statement());
        }
        return schema.keyspaces().get(0);
    }
}
