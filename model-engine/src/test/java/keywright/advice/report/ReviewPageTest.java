package keywright.advice.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.regex.Pattern;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.findings.Waiver;
import keywright.data.dataset.Feed;
import keywright.data.model.DataFile;
import keywright.data.model.Entity;
import keywright.design.project.Project;
import keywright.design.proposal.ModelProposal;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.text.importer.Importer;
import keywright.workspace.Resources;
import keywright.workspace.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewPageTest {
    private static final String MARKUP = "\"'></style></svg><script>alert(1)</script>&lt;";

    @TempDir
    Path folder;

    @Test
    void markupInAnyNameOrValueStaysText() throws IOException {
        String page = page(MARKUP, markedUp(), List.of(MARKUP));

        assertThat(page).doesNotContain("<script", "</style></svg>", "\"'>", folder.toString());
        assertThat(Pattern.compile("&lt;script&gt;alert").matcher(page).results())
                .hasSizeGreaterThan(10);
        assertThat(page).contains("&amp;lt;", "Heaviest partitions", "One run", "no longer needed");
    }

    @Test
    void everyLinkLeadsToAPlaceOnThePageAndNothingIsFetched() throws IOException {
        String page = page("shop", markedUp(), List.of());

        assertThat(Pattern.compile("href=\"([^\"]*)\"").matcher(page).results().map(link -> link.group(1)))
                .hasSizeGreaterThan(7)
                .allSatisfy(target -> assertThat(page).contains("id=\"" + target.substring(1) + "\""));
        assertThat(page).doesNotContain("src=", "url(", "@import", "<link");
    }

    @Test
    void aTableWithoutDataIsUnknownRatherThanSound() {
        String page = page("shop", Project.EMPTY.withSchema(schema("CREATE TABLE t (k int PRIMARY KEY)")), List.of());

        assertThat(page).contains("unknown for 1 table without data", "unknown: no data");
    }

    @Test
    void aTableWhoseModelIsOnlyProposedIsUnknownAndHasNoCharts() {
        Project bare = Project.EMPTY.withSchema(
                schema("CREATE TABLE events (user_id uuid, at timeuuid, PRIMARY KEY (user_id, at))"));

        String page = page("shop", ModelProposal.completing(bare), List.of());

        assertThat(page)
                .contains("unknown for 1 table without data")
                .doesNotContain("Largest partitions", "unknown: no data");
    }

    @Test
    void aTableThatCassandraWouldRefuseIsInTheVerdict() {
        String page = page("shop", Project.EMPTY.withSchema(schema("CREATE TABLE t (k int)")), List.of());

        assertThat(page).contains("1 unfinished table", "app.t has no partition key");
    }

    private Project markedUp() throws IOException {
        Path data = Files.writeString(
                folder.resolve("a&b.csv"), "p,c\n" + ("\"" + MARKUP.replace("\"", "\"\"") + "\",1\n").repeat(3));
        Schema schema = schema("CREATE TABLE t (p text, c int, " + new Identifier(MARKUP)
                + " int, PRIMARY KEY (p, c)) WITH comment = " + SchemaCql.string(MARKUP));
        TableId table = schema.tables().get(0).id();
        return Project.EMPTY
                .withSchema(schema)
                .withNewEntity(Entity.of(MARKUP, DataFile.at(data.toString())))
                .withNewEntity(
                        Entity.of("gone", DataFile.at(folder.resolve("gone.csv").toString())))
                .withFeed(table, Feed.of(MARKUP))
                .withQueries(List.of(
                        new SavedQuery(MARKUP, "SELECT * FROM app.t WHERE p = " + SchemaCql.string(MARKUP), null)))
                .withWaivers(List.of(new Waiver("twcs-windows", table, null, MARKUP, null)));
    }

    private static Schema schema(String cql) {
        return Importer.ofText("schema.cql", cql, Schema.EMPTY, new Ids(0)).schema();
    }

    private static String page(String name, Project project, List<String> notes) {
        try (Workspace workspace = Workspace.untitled(project, new Resources(InstantSource.system(), Runnable::run))) {
            return ReviewPage.of(name, workspace.snapshot(), notes, share -> {});
        }
    }
}
