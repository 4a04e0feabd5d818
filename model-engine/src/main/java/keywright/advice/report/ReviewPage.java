package keywright.advice.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import keywright.analysis.capacity.Capacity;
import keywright.design.diagram.Diagram;
import keywright.design.diagram.DiagramBuilder;
import keywright.design.diagram.ModelDiagram;
import keywright.design.diagram.Svg;
import keywright.design.project.Project;
import keywright.language.diagnostics.Amounts;
import keywright.language.schema.SchemaCql;
import keywright.workspace.CapacityPlanner;
import keywright.workspace.OpenQuestion;
import keywright.workspace.Review;
import keywright.workspace.Snapshot;
import keywright.workspace.StatementChecks;

/** The page: the verdict, the diagram and the findings first, then the evidence, and last what it rests on. */
public final class ReviewPage {
    /** The policy makes a browser refuse any script or request, whatever the page holds. */
    private static final String HEAD = """
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            """;

    /** A wider diagram scrolls, since it could not be read if it were shrunk to fit. */
    private static final int WIDEST_FITTED = 1600;

    private final Review review;
    private final StatementChecks checks;
    private final ModelPart model;
    private final Capacity capacity;

    private record Section(String title, Html content) {
        String id() {
            return title.toLowerCase(Locale.ROOT);
        }

        Html html() {
            return Html.of("section", Html.of("h2", title), content).with("id", id());
        }
    }

    private ReviewPage(Review review, StatementChecks checks, List<OpenQuestion> questions, Capacity capacity) {
        this.capacity = capacity;
        model = new ModelPart(review.project(), questions);
        this.review = review;
        this.checks = checks;
    }

    /**
     * Reviews a snapshot, which may be slow.
     *
     * @param name the design's, for the title
     * @param importNotes what was changed or left out when the design was read from scripts
     */
    public static String of(String name, Snapshot snapshot, List<String> importNotes, DoubleConsumer progress) {
        return new ReviewPage(
                        snapshot.review(progress),
                        snapshot.statements(),
                        snapshot.questions(),
                        CapacityPlanner.of(snapshot))
                .page(name, importNotes);
    }

    private String page(String name, List<String> importNotes) {
        Project project = review.project();
        FindingsPart findings = new FindingsPart(review);
        List<Section> sections = new ArrayList<>(List.of(
                new Section("Diagram", picture(new DiagramBuilder().sketch(project, review.statuses()))),
                new Section("Findings", findings.findings(importNotes)),
                new Section(
                        "Tables",
                        Html.all(List.of(new TablesPart(review).html(), new DescriptionsPart(project).html()))),
                new Section("Queries", new QueriesPart(review, checks).html()),
                new Section("Capacity", new CapacityPart(capacity).html()),
                new Section("Assumptions", new AssumptionsPart(review).html(model.assumptions())),
                new Section("Waivers", findings.waivers()),
                new Section("CQL", ColouredCql.of(SchemaCql.of(project.schema())))));
        if (!project.entities().isEmpty()) {
            sections.add(
                    0,
                    new Section(
                            "Model",
                            Html.all(List.of(picture(ModelDiagram.of(project, review.statuses())), model.remarks()))));
        }
        Html head = Html.of(
                "head", new Html(HEAD), Html.of("title", name + ": design review"), Html.of("style", stylesheet()));
        Html body = Html.of(
                "body",
                header(name, findings.unfinishedTables().size(), importNotes.size()),
                Html.of(
                        "nav",
                        sections.stream()
                                .map(section -> Html.link(section.id(), section.title()))
                                .toList()),
                Html.of("main", sections.stream().map(Section::html).toList()),
                Html.of("footer", "Written by Keywright for Apache Cassandra 5.0."));
        return new Html("<!DOCTYPE html>\n", List.of(Html.of("html", head, body).with("lang", "en")), "\n").markup();
    }

    private Html header(String name, int unfinished, int importNotes) {
        String notes = importNotes == 0
                ? ""
                : " Reading the scripts gave " + Amounts.count(importNotes, "note") + ", listed after the findings.";
        return Html.of(
                "header",
                Html.of("p.kicker", "Design review"),
                Html.of("h1", name),
                Html.of(
                        "p.verdict",
                        unfinished == 0
                                ? Html.NOTHING
                                : Html.of("span.badge.error", Amounts.count(unfinished, "unfinished table")),
                        FindingsPart.tally(review.findings())),
                Html.of("p", scope() + notes));
    }

    private static Html picture(Diagram diagram) {
        boolean fits =
                diagram.bounds().filter(box -> box.width() > WIDEST_FITTED).isEmpty();
        return Html.of(fits ? "div.diagram.fits" : "div.diagram", new Html(Svg.of(diagram)));
    }

    /** Says how much was measured, so that having no findings is not mistaken for having passed. */
    private String scope() {
        int tables = review.tables().size();
        int queries = review.queries().size();
        long unmeasured = review.tables().values().stream()
                .filter(report -> TablesPart.charts(report).isEmpty())
                .count();
        String subjects = "It covers " + Amounts.count(tables, "table") + " and " + Amounts.count(queries)
                + (queries == 1 ? " query." : " queries.");
        if (unmeasured == 0) {
            return subjects;
        }
        return subjects + " Partition sizes, heat and overwritten rows are unknown for "
                + Amounts.count(unmeasured, "table") + " without data.";
    }

    private static Html stylesheet() {
        try (InputStream in = requireNonNull(ReviewPage.class.getResourceAsStream("review.css"))) {
            return new Html(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
