package keywright.analysis.findings.statement;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.findings.workload.TableWrites;
import keywright.analysis.findings.workload.WriteShape;

/** Time-window compaction suits rows that are written once, in order, and all expire alike. Windows are never merged. */
public final class TwcsMixedWrites implements StatementCheck {
    @Override
    public List<Verdict> judge(StatementFacts facts, Thresholds limits) {
        return facts.judgeWrites(
                write -> write.plan().table().options().compaction().window().isPresent()
                        ? judge(write.shape(), facts.writesTo(write.plan().table()))
                        : Optional.empty());
    }

    /** Every write that takes part gets the same verdict, which names all that the table's writes do. */
    private static Optional<Verdict> judge(WriteShape write, TableWrites all) {
        Set<Habit> own = habitsOf(write, all);
        if (own.isEmpty()) {
            return Optional.empty();
        }
        Set<Habit> habits = EnumSet.copyOf(own);
        all.shapes().forEach(other -> habits.addAll(habitsOf(other, all)));
        return Optional.of(new Verdict(
                        habits.equals(Set.of(Habit.BOUND_TIME)) ? Severity.INFO : Severity.WARNING,
                        "Time windows get mixed",
                        "The table is compacted in time windows, which are never merged with each other. "
                                + habits.stream().map(habit -> habit.harm).collect(joining(" ")),
                        "Write each row once, with one TTL, and let it expire; or use UnifiedCompactionStrategy.")
                .asShared());
    }

    private static Set<Habit> habitsOf(WriteShape write, TableWrites all) {
        Set<Habit> habits = EnumSet.noneOf(Habit.class);
        if (write.deletes()) {
            return EnumSet.of(Habit.DELETES);
        }
        if (write.effect() == WriteShape.Effect.UPDATE && !write.onlyStatic() && all.has(WriteShape.Effect.INSERT)) {
            habits.add(Habit.UPDATES);
        }
        if (write.timestamp() != WriteShape.Timestamp.CLOCK) {
            habits.add(write.timestamp() == WriteShape.Timestamp.LITERAL ? Habit.FIXED_TIME : Habit.BOUND_TIME);
        }
        if (write.expiry() != WriteShape.Expiry.BOUND && !all.shortestTtl().equals(all.longestTtl())) {
            habits.add(Habit.MIXED_TTLS);
        }
        return habits;
    }

    private enum Habit {
        DELETES("A delete lands in a later window than its data, so it frees no space, and reads must open both."),
        UPDATES("An update spreads its row over windows."),
        FIXED_TIME(
                "A write with a fixed USING TIMESTAMP mixes old and new data in one file, which holds back the dropping of others."),
        BOUND_TIME(
                "If USING TIMESTAMP is bound to a past time, old and new data share a file, which holds back the dropping of others."),
        MIXED_TTLS("Its writes have different TTLs, and a file is dropped only when the longest has run out.");

        private final String harm;

        Habit(String harm) {
            this.harm = harm;
        }
    }
}
