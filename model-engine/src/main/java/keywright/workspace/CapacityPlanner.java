package keywright.workspace;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingDouble;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.capacity.Breakage;
import keywright.analysis.capacity.Capacity;
import keywright.analysis.capacity.CapacityInput;
import keywright.analysis.capacity.DatacenterCapacity;
import keywright.analysis.capacity.EventCost;
import keywright.analysis.capacity.FullCluster;
import keywright.analysis.capacity.StatementLoad;
import keywright.analysis.capacity.TableCapacity;
import keywright.analysis.capacity.TableDisk;
import keywright.analysis.cost.PlannedQuery;
import keywright.analysis.disk.DiskBytes;
import keywright.analysis.disk.DiskProfile;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Waiver;
import keywright.analysis.forecast.Forecaster;
import keywright.analysis.forecast.KeyMetrics;
import keywright.analysis.forecast.WriteList;
import keywright.analysis.partition.TableAnalysis;
import keywright.concurrent.Cancellation;
import keywright.data.model.Fact;
import keywright.data.model.FactKey;
import keywright.design.diagram.Statuses;
import keywright.design.diagram.card.Status;
import keywright.design.project.Project;
import keywright.engine.plan.ReadPlan;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.storage.ByteSize;

/** Works out a snapshot's {@link Capacity}. It may be slow, since it compresses a part of each sample. */
public final class CapacityPlanner {
    private static final double SECONDS_PER_DAY = 86_400;
    private static final double USUAL_DAYS = 365;

    private final Snapshot snapshot;
    private final Project project;
    private final Map<Table, WriteList> writes = new LinkedHashMap<>();
    private final List<TableDisk> disks = new ArrayList<>();
    private final List<Table> unsized = new ArrayList<>();

    private CapacityPlanner(Snapshot snapshot) {
        this.snapshot = snapshot;
        project = snapshot.project();
        for (Table table : project.schema().tables()) {
            Cancellation.check();
            Optional<Forecaster> forecaster = snapshot.forecaster(table);
            forecaster.ifPresent(known -> writes.put(table, known.writes()));
            forecaster
                    .flatMap(known -> TableDisk.of(table, known))
                    .ifPresentOrElse(disks::add, () -> unsized.add(table));
        }
    }

    public static Capacity of(Snapshot snapshot) {
        return new CapacityPlanner(snapshot).capacity();
    }

    /** What the rows at hand take on disk. No review asks for this, so trying a key does not wait for it. */
    public static DiskBytes onDisk(Table table, TableAnalysis rows) {
        return DiskProfile.measured(table, rows).of(rows);
    }

    /** The findings alone, with no waiver applied. Without a stated disk there are none, and nothing is worked out. */
    static List<Finding> findingsOf(Snapshot snapshot) {
        boolean stated = snapshot.project().cluster().datacenters().stream()
                .anyMatch(datacenter -> datacenter.diskPerNode() != null);
        return stated ? new CapacityPlanner(snapshot).findings() : List.of();
    }

    /** A table of which all is guessed has a size, but gives no verdict. */
    private List<Finding> findings() {
        List<TableDisk> known = disks.stream()
                .filter(disk -> !snapshot.isAllGuessed(disk.table()))
                .toList();
        return input(known, List.of()).needs().stream()
                .flatMap(needs -> FullCluster.in(needs).stream())
                .toList();
    }

    private CapacityInput input(List<TableDisk> tables, List<StatementLoad> loads) {
        double settled = disks.stream().mapToDouble(TableDisk::settledDay).max().orElse(0);
        double days = project.model()
                .fact(FactKey.HORIZON)
                .map(stated -> stated.value() / SECONDS_PER_DAY)
                .orElse(settled > 0 ? settled : USUAL_DAYS);
        return new CapacityInput(
                project.schema(),
                project.cluster(),
                project.limits(),
                days,
                project.model().fact(FactKey.GROWTH).map(Fact::value).orElse(0.0),
                tables,
                loads);
    }

    private Capacity capacity() {
        CapacityInput input = input(disks, loads());
        List<DatacenterCapacity> datacenters = input.needs();
        Map<TableId, Double> reads = input.loads().stream()
                .filter(StatementLoad::isRead)
                .collect(groupingBy(load -> load.table().id(), summingDouble(StatementLoad::perSecond)));
        List<Breakage> breakages = new ArrayList<>();
        List<TableCapacity> tables = new ArrayList<>();
        for (TableDisk disk : disks) {
            TableReport report = snapshot.report(disk.table());
            tables.add(
                    tableOf(disk, report, input, reads.getOrDefault(disk.table().id(), 0.0)));
            report.forecast()
                    .ifPresent(forecast ->
                            breakages.addAll(Breakage.of(disk.table(), forecast, report.findings(), project.limits())));
        }
        datacenters.forEach(needs -> breakages.addAll(Breakage.of(needs)));
        breakages.sort(comparingDouble(Breakage::day));
        tables.sort(comparingDouble(table -> -table.bytes().value()));
        return new Capacity(
                input,
                datacenters,
                tables,
                unsized,
                breakages,
                events(input),
                Waiver.apply(project.waivers(), findings()));
    }

    private TableCapacity tableOf(TableDisk disk, TableReport report, CapacityInput input, double read) {
        Table table = disk.table();
        double written = requireNonNull(writes.get(table)).all().stream()
                .mapToDouble(write -> write.perSecond().orElse(0))
                .sum();
        return new TableCapacity(
                table,
                disk.rowsOnDay(input.days()),
                report.metrics().map(KeyMetrics::largest).orElse(ByteSize.ZERO),
                disk.onDay(input.days()),
                written,
                read,
                report.findings().stream().filter(finding -> !finding.isNote()).findFirst(),
                Statuses.ofSound(report.analysis(), report.metrics()).verdict() == Status.Verdict.UNKNOWN);
    }

    private List<StatementLoad> loads() {
        Map<String, PlannedQuery> saved = new LinkedHashMap<>();
        snapshot.savedQueries().forEach(planned -> saved.put(planned.query().name(), planned));
        Stream<StatementLoad> ofWrites = writes.entrySet().stream()
                .filter(each -> !each.getKey().isView())
                .flatMap(each ->
                        StatementLoad.ofWrites(
                                each.getKey(), each.getValue(), saved, project.schema(), project.cluster())
                                .stream());
        Stream<StatementLoad> ofReads = saved.values().stream()
                .filter(planned -> planned.plan() instanceof ReadPlan read
                        && writes.containsKey(read.table())
                        && planned.query().rate() != null)
                .map(planned -> StatementLoad.ofRead(
                        planned, snapshot.statements().estimate(planned.query()), project.schema(), project.cluster()));
        return Stream.concat(ofWrites, ofReads).toList();
    }

    private List<EventCost> events(CapacityInput input) {
        return EventCost.ofEach(project.entities(), writes, input).stream()
                .sorted(comparingDouble(EventCost::writes)
                        .thenComparingDouble(EventCost::bytes)
                        .reversed())
                .toList();
    }
}
