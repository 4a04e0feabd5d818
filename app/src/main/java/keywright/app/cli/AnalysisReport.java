package keywright.app.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import keywright.analysis.findings.Finding;
import keywright.analysis.partition.TableAnalysis;
import keywright.data.dataset.TableData;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.data.model.Sample;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.language.schema.TableEdits;
import keywright.language.schema.TableId;
import keywright.workspace.Snapshot;
import keywright.workspace.StatementReport;
import keywright.workspace.TableReport;

/**
 * What {@code analyze} found, in no format yet.
 *
 * @param others findings on saved queries, and on tables that have no rows
 * @param notes on what was left out
 */
record AnalysisReport(List<Entry> entries, List<Named> others, Set<String> notes) {
    /**
     * One table under one key.
     *
     * @param rows those at hand, which may be generated; empty if it has only a forecast
     */
    record Entry(TrialKey key, Optional<TableAnalysis> rows, TableReport report, Duration took) {
        Table table() {
            return report.table();
        }

        List<Finding> findings() {
            return report.findings();
        }
    }

    /** A finding, and the qualified name of its table. */
    record Named(Finding finding, Optional<String> table) {}

    private AnalysisReport() {
        this(new ArrayList<>(), new ArrayList<>(), new LinkedHashSet<>());
    }

    /** Every table of a project, or only the given one, and the saved queries. */
    static AnalysisReport ofProject(Snapshot snapshot, Optional<Table> only, DoubleConsumer progress) {
        AnalysisReport report = new AnalysisReport();
        List<Table> tables =
                only.map(List::of).orElse(snapshot.project().schema().tables());
        for (int done = 0; done < tables.size(); done++) {
            report.add(snapshot, tables.get(done).id(), step(progress, done, tables.size()));
        }
        for (StatementReport query : snapshot.statements().checkSaved().values()) {
            query.findings().stream()
                    .filter(finding ->
                            only.isEmpty() || finding.subject().table().equals(only.map(Table::id)))
                    .forEach(finding -> report.addOther(finding, snapshot));
        }
        return report;
    }

    /** One table under each of some keys. If several are refused, it throws why the first of them is. */
    static AnalysisReport ofKeys(Snapshot snapshot, Table table, List<TrialKey> keys, DoubleConsumer progress) {
        List<Snapshot> trials =
                keys.stream().map(key -> snapshot.after(key.on(table.id()))).toList();
        AtomicInteger done = new AtomicInteger();
        List<AnalysisReport> ofTrials = snapshot.workersForTrials(table, trials.size())
                .map(trials, trial -> {
                    AnalysisReport own = new AnalysisReport();
                    own.add(trial, table.id(), step(progress, done.get(), trials.size()));
                    done.incrementAndGet();
                    return own;
                });
        AnalysisReport report = new AnalysisReport();
        ofTrials.forEach(report::addAll);
        return report;
    }

    private void addAll(AnalysisReport more) {
        entries.addAll(more.entries);
        others.addAll(more.others);
        notes.addAll(more.notes);
    }

    private static DoubleConsumer step(DoubleConsumer progress, int done, int steps) {
        return share -> progress.accept((done + share) / steps);
    }

    private void add(Snapshot snapshot, TableId id, DoubleConsumer progress) {
        progress.accept(0);
        Table table = TableEdits.existing(snapshot.project().schema(), id);
        long start = System.nanoTime();
        TableReport report = snapshot.watching(progress, () -> snapshot.report(table));
        if (report.problem().isPresent()) {
            throw new Refusal(ErrorCode.NO_DATA, report.problem().get(), "");
        }
        Optional<TableAnalysis> rows = snapshot.rowsAtHand(table);
        Duration took = Duration.ofNanos(System.nanoTime() - start);
        if (rows.isEmpty() && report.forecast().isEmpty()) {
            notes.add(table.qualifiedName() + (table.isDraft() ? " has no key yet." : " has no rows to analyze."));
            report.findings().forEach(finding -> addOther(finding, snapshot));
            return;
        }
        snapshot.data(table).ifPresent(AnalysisReport::requireUsable);
        notes.addAll(report.notes());
        snapshot.data(table)
                .filter(data -> report.forecast().isEmpty() || data.total() == 0)
                .flatMap(AnalysisReport::caveat)
                .ifPresent(notes::add);
        TrialKey key = TrialKey.of(table, snapshot.project().feed(id));
        entries.add(new Entry(key, rows, report, took));
    }

    /**
     * Refuses data whose values do not fit the table: the figures would be wrong, and a script may never show a note.
     */
    static void requireUsable(TableData data) {
        if (!data.misfits().isEmpty()) {
            throw new Refusal(ErrorCode.NO_DATA, data.misfits().get(0).message(), "");
        }
        if (data.total() == 0 && data.keyless().isPresent() && !data.table().isView()) {
            throw new Refusal(
                    ErrorCode.NO_DATA,
                    "No record has a whole primary key: " + data.keyless().get().column() + " has no value.",
                    "");
        }
    }

    private static Optional<String> caveat(TableData data) {
        Entity entity = data.entity();
        if (data.total() == 0) {
            return Optional.of("The sample of " + entity.name() + " has no records, so nothing was measured.");
        }
        Sample sample = entity.sample();
        if (sample == null) {
            return Optional.empty();
        }
        if (entity.facts().has(Quantity.PER_SECOND)) {
            return Optional.of("A projection needs a time column as well as a rate. Name one with --time.")
                    .filter(note -> entity.time() == null);
        }
        boolean counted = entity.attributes().stream()
                .anyMatch(attribute -> attribute.facts().has(Quantity.VALUES));
        return Optional.of("A projection needs production's rate. Give it with --rate, and name the time with --time.")
                .filter(note -> counted || sample.coverage() == Sample.Coverage.RANDOM);
    }

    private void addOther(Finding finding, Snapshot snapshot) {
        others.add(new Named(
                finding, finding.subject().tableName(snapshot.project().schema())));
    }
}
