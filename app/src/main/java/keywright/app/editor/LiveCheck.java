package keywright.app.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import keywright.analysis.findings.Finding;
import keywright.analysis.findings.Rule;
import keywright.app.ui.Background;
import keywright.app.ui.Tone;
import keywright.app.ui.Workbench;
import keywright.concurrent.Cancellation;
import keywright.engine.plan.Plan;
import keywright.engine.plan.ReadPlan;
import keywright.language.cql.NameResolver;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.Diagnostic;
import keywright.language.diagnostics.Span;
import keywright.text.assist.QuickFix;
import keywright.text.assist.QuickFixes;
import keywright.text.assist.RepeatedDdl;
import keywright.workspace.Snapshot;
import keywright.workspace.StatementReport;

/** Underlines a script's refusals and findings whenever the typing pauses. */
final class LiveCheck implements AutoCloseable {
    private static final Duration PAUSE = Duration.millis(250);

    /** Only so many statements get marks, and fewer get fixes: those nearest the caret. */
    private static final int MOST_MARKED = 1_000;

    private static final int MOST_MENDED = 20;
    private static final Pattern FIRST_WORD = Pattern.compile("\\w+");

    /** A statement that has findings, and where its names are looked up. */
    private record Faulty(StatementReport report, NameResolver scope) {}

    private final Background.Lane lane;
    private final PauseTransition pause = new PauseTransition(PAUSE);

    LiveCheck(CqlArea area, Highlighter highlighter, Workbench workbench, Supplier<NameResolver> scope) {
        lane = workbench.background().lane("Checking the script");
        pause.setOnFinished(event -> {
            Supplier<String> text = area.textNow();
            int caret = area.getCaretPosition();
            Snapshot snapshot = workbench.snapshot();
            NameResolver names = scope.get();
            lane.run(job -> marks(text.get(), caret, snapshot, names), highlighter::mark);
        });
        area.onTextChange(change -> soon());
    }

    void soon() {
        lane.cancel();
        pause.playFromStart();
    }

    @Override
    public void close() {
        pause.stop();
        lane.close();
    }

    private static List<Underline> marks(String script, int caret, Snapshot snapshot, NameResolver scope) {
        List<Faulty> faulty = faultsIn(script, snapshot, scope);
        faulty.sort(
                Comparator.comparingInt(fault -> Math.abs(fault.report().span().start() - caret)));
        List<Underline> marks = new ArrayList<>();
        for (Faulty fault : faulty.subList(0, Math.min(MOST_MARKED, faulty.size()))) {
            Cancellation.check();
            marks.addAll(marks(fault, script, marks.size() < MOST_MENDED));
        }
        return marks;
    }

    private static List<Faulty> faultsIn(String script, Snapshot snapshot, NameResolver first) {
        List<Faulty> faulty = new ArrayList<>();
        NameResolver scope = first;
        for (StatementReport report : snapshot.statements().checkScript(script, first.current())) {
            if (report.plan() instanceof Plan.Unplanned other && other.statement() instanceof Statement.Use use) {
                scope = new NameResolver(first.schema(), use.keyspace().identifier());
            } else if (!report.findings().isEmpty()) {
                faulty.add(new Faulty(report, scope));
            }
        }
        return faulty;
    }

    /** DDL that has been run would be refused a second time, but is no mistake, so it gets only a note. */
    private static List<Underline> marks(Faulty fault, String script, boolean withFixes) {
        StatementReport report = fault.report();
        Diagnostic refusal = report.refusal().orElse(null);
        Optional<QuickFix> guard =
                refusal == null ? Optional.empty() : RepeatedDdl.fix(script, report.span(), fault.scope());
        if (refusal != null && guard.isPresent()) {
            return List.of(Underline.at(
                    refusal.span(),
                    Tone.INFO,
                    refusal.problem() + " Run again, this would be refused.",
                    List.of(guard.get())));
        }
        List<QuickFix> fixes =
                refusal != null && withFixes ? QuickFixes.of(script, report.span(), fault.scope()) : List.of();
        return report.findings().stream()
                .map(finding -> mark(finding, report, script, fixes))
                .toList();
    }

    private static Optional<Span> filteringClause(Finding finding, StatementReport report) {
        return finding.rule() == Rule.ALLOW_FILTERING && report.plan() instanceof ReadPlan read
                ? Optional.ofNullable(read.filtering().clause())
                : Optional.empty();
    }

    /** A refusal is marked where it lies. A finding about the whole statement is marked on its first word. */
    private static Underline mark(Finding finding, StatementReport report, String script, List<QuickFix> fixes) {
        Span statement = report.span();
        Span place = report.refusal()
                .map(Diagnostic::span)
                .or(() -> filteringClause(finding, report))
                .orElse(finding.subject().span());
        if (place.equals(Span.NONE)
                || (place.equals(statement) && report.refusal().isEmpty())) {
            Matcher word = FIRST_WORD.matcher(script).region(statement.start(), statement.end());
            place = word.lookingAt()
                    ? new Span(word.start(), word.end(), statement.line(), statement.column())
                    : statement;
        }
        return Underline.of(finding, place, fixes);
    }
}
