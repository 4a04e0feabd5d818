package keywright.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;
import keywright.advice.report.ReviewPage;
import keywright.analysis.cost.SavedQuery;
import keywright.design.edits.TableDesign;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.language.schema.Descriptions;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DescriptionsTest {
    private static final String SCRIPT = """
            /*
             * Copyright 2025 The shop. Licensed under a licence.
             */
            CREATE TABLE first (id int PRIMARY KEY); -- The first.
            CREATE TABLE bare (id int PRIMARY KEY);

            -- Not beside anything.

            -- ==========
            // Orders, newest
            // first.
            -- keywright: waive full-scan
            CREATE TABLE orders (
                -- Who pays.
                customer uuid,
                "placedAt" timestamp, -- When it was
                                      -- paid for.
                lines map<text, frozen<list<int>>>, /* By article, 'as sold'. */
                note text,
                PRIMARY KEY (customer, "placedAt") -- The key.
            ) WITH comment = '-- no comment';
            -- DROP TABLE old;
            ALTER TABLE orders ADD total decimal;
            ALTER TABLE orders ADD tax decimal; //-- In euros.

            /** A customer's orders. */
            SELECT * FROM orders WHERE customer = ?;
            """;

    private final Workspace workspace =
            Workspace.untitled(Project.EMPTY, new Resources(InstantSource.fixed(Instant.EPOCH), Runnable::run));

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        workspace.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void commentsBecomeDescriptions(String lineEnd) throws IOException {
        read(SCRIPT.replace("\n", lineEnd));

        assertThat(described(workspace.project()))
                .containsExactly(
                        "first: The first.",
                        "orders: Orders, newest first.",
                        "customer: Who pays.",
                        "placedAt: When it was paid for.",
                        "lines: By article, 'as sold'.",
                        "tax: In euros.");
        assertThat(workspace.project().queries())
                .extracting(SavedQuery::description)
                .containsExactly("A customer's orders.");
    }

    @Test
    void theyAreSavedFollowARenameAndGoWithTheirColumn() throws IOException {
        read(SCRIPT);
        Table orders = workspace.project().schema().tables().get(2);
        workspace.edit(TableDesign.rename(orders.id(), new Identifier("sales")));
        workspace.edit(TableDesign.describe(Descriptions.Part.of(orders.id()), " <b>Sales</b> "));
        workspace.edit(TableDesign.describe(
                Descriptions.Part.of(orders.id(), orders.partitionKey().get(0).id()), ""));
        read("ALTER TABLE sales DROP tax; DROP TABLE first;");
        Path file = folder.resolve("shop.keywright.json");
        ProjectFile.write(file, workspace.project());

        Project saved = ProjectFile.read(file).project();
        assertThat(saved.descriptions()).isEqualTo(workspace.project().descriptions());
        assertThat(described(saved))
                .containsExactly(
                        "sales: <b>Sales</b>", "placedAt: When it was paid for.", "lines: By article, 'as sold'.");
    }

    @Test
    void theReviewPageShowsThemAsText() throws IOException {
        read(SCRIPT.replace("Who pays.", "<b>Who</b> pays."));

        assertThat(ReviewPage.of("shop", workspace.snapshot(), List.of(), share -> {}))
                .contains("Orders, newest first.", "&lt;b&gt;Who&lt;/b&gt; pays.", "s orders.");
    }

    private void read(String script) throws IOException {
        ApplicationImport.into(workspace, List.of(Files.writeString(folder.resolve("shop.cql"), script)));
    }

    private static List<String> described(Project project) {
        Descriptions texts = project.descriptions();
        return project.schema().tables().stream()
                .flatMap(table -> Stream.concat(
                        Stream.of(table.name().text() + ": " + texts.of(table)),
                        table.columns().stream().map(column -> column.name().text() + ": " + texts.of(table, column))))
                .filter(line -> !line.endsWith(": "))
                .toList();
    }
}
