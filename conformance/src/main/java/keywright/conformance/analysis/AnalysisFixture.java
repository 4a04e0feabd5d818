package keywright.conformance.analysis;

import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ForkJoinPool;
import keywright.analysis.forecast.ForecastInput;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.Analyzer;
import keywright.analysis.partition.TableAnalysis;
import keywright.analysis.partition.TableContents;
import keywright.analysis.ring.Cluster;
import keywright.analysis.ring.Ring;
import keywright.data.dataset.TableData;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Fact;
import keywright.data.model.Facts;
import keywright.data.model.Quantity;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.Session;
import keywright.engine.rows.WrittenRows;
import keywright.language.cql.Cql;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Column;
import keywright.language.schema.Ids;
import keywright.language.schema.Replication;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.storage.store.PartitionSource;
import keywright.storage.store.Store;
import org.jspecify.annotations.Nullable;

/** An embedded engine with one keyspace, whose tables can be analysed. */
final class AnalysisFixture {
    static final String KEYSPACE = "accuracy";
    static final String CREATE_KEYSPACE =
            "CREATE KEYSPACE " + KEYSPACE + " WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1}";

    private final WrittenRows written = new WrittenRows(Store.inMemory());
    private final Engine engine = new Engine(written, new Ids(0), InstantSource.system());
    private final Session session = engine.newSession();
    private final Analyzer analyzer = new Analyzer(ForkJoinPool.commonPool());
    private final Ring ring = Ring.of(Cluster.DEFAULT, new Replication.Simple(3));

    AnalysisFixture() {
        session.setPageSize(0);
        run(CREATE_KEYSPACE);
        run("USE " + KEYSPACE);
    }

    Outcome run(String statement) {
        Outcome outcome = session.execute(Cql.parse(statement).iterator().next());
        if (outcome instanceof Outcome.Refused refused) {
            throw new Refusal(refused.diagnostic());
        }
        return outcome;
    }

    Schema schema() {
        return engine.schema();
    }

    Table create(String name, String definition) {
        run("CREATE TABLE " + name + " " + definition);
        return engine.schema()
                .keyspace(new Identifier(KEYSPACE))
                .flatMap(keyspace -> keyspace.table(new Identifier(name)))
                .orElseThrow();
    }

    /** Every live row of a table, with its columns in the order of their declaration. */
    List<List<@Nullable Bytes>> rows(Table table, Optional<TableData> data) {
        engine.adopt(engine.schema(), any -> data.map(TableData::baseRows).orElse(PartitionSource.EMPTY));
        return ((Outcome.Rows) run("SELECT " + Column.names(table.columns()) + " FROM " + table.name())).rows();
    }

    TableAnalysis analyze(Table table, Optional<TableData> data) {
        long now = engine.now().getEpochSecond();
        return analyzer.analyze(
                new TableContents(table, data, Optional.of(written.snapshot()), now, rateOf(data)), ring);
    }

    private static OptionalDouble rateOf(Optional<TableData> data) {
        return data.flatMap(records -> records.entity().fact(Quantity.PER_SECOND)).stream()
                .mapToDouble(Fact::value)
                .findFirst();
    }

    /** From a sample that has a time and a rate. */
    TableForecast forecast(TableAnalysis sample) {
        TableData data = sample.source().data().orElseThrow();
        ApplicationModel model = new ApplicationModel(List.of(data.entity()), Facts.NONE);
        return new Forecaster(new ForecastInput(
                        data.table(), Optional.of(data.feed()), model, List.of(), Optional.of(sample), ring))
                .forecast()
                .orElseThrow();
    }
}
