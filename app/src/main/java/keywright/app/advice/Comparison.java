package keywright.app.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import keywright.advice.Advice;
import keywright.advice.Advisor;
import keywright.advice.TableReads;
import keywright.advice.key.Candidate;
import keywright.design.trial.TrialKey;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Table;
import keywright.workspace.Snapshot;

/**
 * All that the Advice tab shows of one table.
 *
 * @param entries today's key, if it has one; then the advised keys; then the pinned
 * @param remark why no key is advised, that none is sound, or that today's should stay
 */
record Comparison(TableReads workload, List<Entry> entries, String remark) {
    /** Why a key is in the comparison. */
    enum Role {
        TODAY,
        ADVISED,
        PINNED
    }

    /** A key under a short name, with the reads that it does not serve. */
    record Entry(String name, Role role, Candidate candidate, List<String> unserved) {}

    /** Slow. A pinned key that the table can no longer have is left out. */
    static Comparison of(Snapshot snapshot, Table table, List<TrialKey> pins, DoubleConsumer progress) {
        TableReads workload = TableReads.of(snapshot.project(), table);
        Advice advice = new Advisor(snapshot, progress).forTable(workload);
        Advisor judge = new Advisor(snapshot, share -> {});
        List<Entry> entries = new ArrayList<>();
        TrialKey today = workload.table().key();
        if (!table.isDraft() && !table.isView()) {
            judged(judge, workload, today, "Today", Role.TODAY).ifPresent(entries::add);
        }
        char letter = 'A';
        for (Candidate candidate : advice.candidates()) {
            if (!candidate.key().equals(today)) {
                entries.add(new Entry(String.valueOf(letter++), Role.ADVISED, candidate, List.of()));
            }
        }
        for (TrialKey pin : pins) {
            if (entries.stream().noneMatch(entry -> entry.candidate().key().equals(pin))) {
                judged(judge, workload, pin, "Pin " + (pins.indexOf(pin) + 1), Role.PINNED)
                        .ifPresent(entries::add);
            }
        }
        return new Comparison(workload, entries, advice.remark());
    }

    private static Optional<Entry> judged(Advisor judge, TableReads workload, TrialKey key, String name, Role role) {
        try {
            Advisor.Judgement judgement = judge.judge(workload, key);
            return Optional.of(new Entry(name, role, judgement.candidate(), judgement.unserved()));
        } catch (Refusal impossible) {
            return Optional.empty();
        }
    }
}
