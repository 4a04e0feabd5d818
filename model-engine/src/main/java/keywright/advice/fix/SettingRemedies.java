package keywright.advice.fix;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Threshold;
import keywright.data.model.AbsentValues;
import keywright.design.edits.TableDesign;
import keywright.design.project.Edit;
import keywright.design.project.Project;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.Compaction;
import keywright.language.schema.Table;
import keywright.language.schema.TableOption;

/** Remedies that change a table's options, or how production writes to it. */
final class SettingRemedies {
    private static final int WINDOWS = 30;

    private final Project project;
    private final Table table;

    SettingRemedies(Project project, Table table) {
        this.project = project;
        this.table = table;
    }

    /** In whole days or hours, where it is as long as one. */
    List<Remedy> widerWindows(double windows) {
        Duration window = table.options().compaction().window().orElseThrow();
        double minutes = (double) window.toMinutes() * windows / WINDOWS;
        long unit = Stream.of(Duration.ofDays(1), Duration.ofHours(1))
                .map(Duration::toMinutes)
                .filter(length -> length <= minutes)
                .findFirst()
                .orElse(1L);
        Duration wider = Duration.ofMinutes((long) Math.ceil(minutes / (double) unit) * unit);
        Map<String, String> entries =
                new LinkedHashMap<>(table.options().compaction().entries());
        entries.putAll(Compaction.timeWindows(wider).entries());
        long fewer = (long) Math.ceil(windows * (double) window.toMinutes() / (double) wider.toMinutes());
        return List.of(new Remedy("Compact in windows of " + Amounts.duration(wider), compacting(entries))
                .trading("Expired rows then stay on disk for up to one such window longer.")
                .moving(new FigureChange("Windows", Amounts.count(Math.round(windows)), Amounts.count(fewer))));
    }

    List<Remedy> noWindows() {
        return List.of(new Remedy(
                        "Use unified compaction",
                        compacting(Compaction.of(Compaction.Strategy.UNIFIED).entries()))
                .trading("It merges old files too. If rows should expire, give the table a TTL instead."));
    }

    private Edit compacting(Map<String, String> entries) {
        return TableDesign.setOptions(table.id(), options -> options.with(TableOption.COMPACTION, entries));
    }

    List<Remedy> unsetNulls() {
        return project.entityOf(table.id()).filter(entity -> entity.nulls() == AbsentValues.BOUND).stream()
                .map(
                        entity -> new Remedy(
                                        "Leave absent values unset",
                                        new Edit(
                                                "Change the load",
                                                (before, ids) -> before.withEntity(
                                                        entity.name(), entity.withNulls(AbsentValues.UNSET))))
                                .asking(
                                        "The application must bind nothing for a value that a record lacks. The old value then stays."))
                .toList();
    }

    List<Remedy> longerGrace() {
        Duration grace = Duration.ofDays((long) Math.ceil(project.limits().get(Threshold.REPAIR_INTERVAL_DAYS)) + 3);
        return List.of(grace(grace).trading("That leaves a repair three days to finish."));
    }

    List<Remedy> graceForHints() {
        Duration window = Duration.ofHours((long) Math.ceil(project.limits().get(Threshold.HINT_WINDOW_HOURS)));
        return List.of(grace(window).trading("That is as long as hints are kept."));
    }

    private Remedy grace(Duration grace) {
        Duration old = Duration.ofSeconds(table.options().gcGraceSeconds());
        Edit edit = TableDesign.setOptions(
                table.id(), options -> options.with(TableOption.GC_GRACE_SECONDS, String.valueOf(grace.toSeconds())));
        return new Remedy("Keep tombstones for " + Amounts.duration(grace), edit)
                .moving(new FigureChange("Grace", Amounts.duration(old), Amounts.duration(grace)));
    }
}
