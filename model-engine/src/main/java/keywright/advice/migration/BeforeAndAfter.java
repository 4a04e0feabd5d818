package keywright.advice.migration;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import keywright.analysis.capacity.TableDisk;
import keywright.analysis.cost.ReadEstimate;
import keywright.analysis.cost.ReadWork;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.partition.Basis;
import keywright.analysis.partition.Estimate;
import keywright.data.dataset.Feed;
import keywright.design.project.Deployment;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.engine.plan.ReadPlan;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Column;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.storage.ByteSize;
import keywright.workspace.Snapshot;
import keywright.workspace.StatementReport;
import keywright.workspace.TableReport;

/**
 * The figures of a table under its old key and its new one. Both are worked out from today's model and cluster, so that
 * only the key differs.
 */
public record BeforeAndAfter(List<Line> lines, List<String> notes) {
    private static final String UNKNOWN = "unknown";

    public record Line(String label, String before, String after) {}

    /** One design of the table, and the saved queries that go with it. */
    private record Side(
            Snapshot snapshot, TableReport report, Map<String, StatementReport> queries, Optional<TableDisk> disk) {
        static Side of(Snapshot snapshot, Table table) {
            Table designed = TableEdits.existing(snapshot.project().schema(), table.id());
            return new Side(
                    snapshot,
                    snapshot.report(designed),
                    snapshot.statements().checkSaved(),
                    snapshot.forecaster(designed).flatMap(known -> TableDisk.of(designed, known)));
        }

        Optional<Estimate> onDisk() {
            return disk.map(known -> known.onDay(known.settledDay()));
        }

        Optional<ByteSize> onFullestNode() {
            return disk.flatMap(known -> onDisk().map(bytes ->
                    new ByteSize(bytes.times(known.largestShare()).rounded())));
        }

        Stream<String> namesOfReads() {
            return queries.entrySet().stream()
                    .filter(query -> query.getValue().plan() instanceof ReadPlan
                            && query.getValue().plan().tables().contains(report.table()))
                    .map(Map.Entry::getKey);
        }

        String costOf(String name) {
            StatementReport checked = queries.get(name);
            if (checked == null) {
                return "no such query";
            }
            return checked.refusal().isPresent()
                    ? "refused"
                    : snapshot.project()
                            .query(name)
                            .flatMap(snapshot.statements()::estimate)
                            .map(BeforeAndAfter::cost)
                            .orElse(UNKNOWN);
        }
    }

    /** It may have to read the entity's sample. The snapshot is that of the new design. */
    public static BeforeAndAfter of(KeyChange change, Project old, Snapshot snapshot) {
        Side before = Side.of(
                snapshot.after(new Edit("Undo the key change", (now, ids) -> baseline(change, old, now))),
                change.before());
        Side after = Side.of(snapshot, change.after());
        List<Line> lines = new ArrayList<>();
        Map<String, Function<Side, Optional<String>>> figures = new LinkedHashMap<>();
        figures.put(
                "Primary key",
                side -> Optional.of(SchemaCql.primaryKey(side.report().table())));
        figures.put("Largest partition", side -> metric(side, metrics -> size(metrics.largestBytes())));
        figures.put(
                "Hottest partition",
                side -> metric(side, metrics -> Amounts.percent(metrics.hottestShare()) + " of the writes"));
        figures.put(
                "Hottest node",
                side -> metric(side, metrics -> Amounts.multiple(metrics.peakNodeLoad()) + " the mean"));
        figures.put(
                "Writes that overwrite a row", side -> metric(side, metrics -> Amounts.percent(metrics.lostShare())));
        figures.put("On disk, one replica", side -> side.onDisk().map(BeforeAndAfter::size));
        figures.put("On the fullest node", side -> side.onFullestNode().map(ByteSize::toString));
        figures.forEach((label, figure) -> lines.add(new Line(
                label, figure.apply(before).orElse(UNKNOWN), figure.apply(after).orElse(UNKNOWN))));
        lines.removeIf(line -> line.before().equals(UNKNOWN) && line.after().equals(UNKNOWN));
        Set<String> reads = new LinkedHashSet<>(
                Stream.concat(after.namesOfReads(), before.namesOfReads()).toList());
        reads.forEach(name -> lines.add(new Line("Query: " + name, before.costOf(name), after.costOf(name))));
        return new BeforeAndAfter(lines, notes(after));
    }

    /** The old design, in which the old table holds what the new one does. */
    private static Project baseline(KeyChange change, Project old, Project now) {
        Table table = change.before();
        Optional<Feed> own = old.feed(table.id());
        Optional<Feed> feed = now.feed(change.after().id())
                .map(current -> own.filter(same -> same.entity().equals(current.entity()))
                        .orElseGet(() -> borrowed(current, own, table)));
        List<SavedQuery> queries = old.queries().isEmpty()
                ? now.queries()
                : old.queries().stream()
                        .map(query -> query.withCause(
                                now.query(query.name()).map(SavedQuery::cause).orElse(null)))
                        .toList();
        return now.withDeployed(new Deployment(
                        old.schema(),
                        feed.map(known -> Map.of(table.id(), known)).orElse(Map.of()),
                        queries))
                .asDeployed();
    }

    private static Feed borrowed(Feed current, Optional<Feed> own, Table table) {
        Feed feed = current.withColumns(Map.of());
        for (Column column : table.columns()) {
            feed = feed.with(
                    column.name(),
                    own.filter(known -> known.columns().containsKey(column.name()))
                            .orElse(current)
                            .origin(column.name()));
        }
        return feed;
    }

    private static Optional<String> metric(Side side, Function<KeyMetrics, String> spelling) {
        return side.report().metrics().map(spelling);
    }

    private static String size(Estimate bytes) {
        return new ByteSize(bytes.rounded()) + (bytes.isRange() ? " (" + Phrases.bytes(bytes) + ")" : "");
    }

    private static String cost(ReadEstimate estimate) {
        return estimate.atFullSize()
                .map(cases -> work(cases.typical()).equals(work(cases.worst()))
                        ? work(cases.typical())
                        : work(cases.typical()) + "; at worst " + work(cases.worst()))
                .orElse(estimate.access().toString());
    }

    private static String work(ReadWork work) {
        return Phrases.roughly((double) work.rowsRead())
                + (work.rowsRead() == 1 ? " row in " : " rows in ")
                + Amounts.count(work.partitions(), "partition");
    }

    private static List<String> notes(Side after) {
        List<String> notes = new ArrayList<>();
        after.onFullestNode()
                .ifPresent(extra -> notes.add("While both tables exist, the fullest node needs up to " + extra
                        + " more, before room for compaction, and every write is made twice."));
        after.report().problem().ifPresent(notes::add);
        notes.add(after.report()
                .metrics()
                .map(metrics -> after.report()
                                .forecast()
                                .map(forecast -> "The figures are for " + Amounts.duration(forecast.horizon())
                                        + " after launch"
                                        + (metrics.basis() == Basis.ASSUMED ? ", and rest on assumed facts." : "."))
                                .orElse("The figures are those of the rows at hand, and not of production.")
                        + " A partition's size is uncompressed.")
                .orElse("For figures, give the table an entity, in a project."));
        return notes;
    }

    /** In columns, for a file. */
    public String text() {
        List<Line> all = Stream.concat(Stream.of(new Line("", "Before", "After")), lines.stream())
                .toList();
        int labels = all.stream().mapToInt(line -> line.label().length()).max().orElseThrow();
        int befores =
                all.stream().mapToInt(line -> line.before().length()).max().orElseThrow();
        StringJoiner text = new StringJoiner("\n", "", "\n");
        all.forEach(line -> text.add(
                ("%-" + labels + "s   %-" + befores + "s   %s").formatted(line.label(), line.before(), line.after())));
        text.add("");
        notes.forEach(text::add);
        return text.toString();
    }
}
