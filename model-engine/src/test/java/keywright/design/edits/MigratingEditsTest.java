package keywright.design.edits;

import static org.assertj.core.api.Assertions.assertThat;

import keywright.advice.migration.Matching;
import keywright.advice.migration.Migration;
import keywright.design.project.Project;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Schema;
import keywright.language.schema.SchemaCql;
import keywright.language.schema.Table;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The canvas makes designs that no script can: drafts, moved tables, renamed keyspaces and types. */
class MigratingEditsTest {
    @ParameterizedTest
    @EnumSource
    void anyRunOfEditsCanBeMigratedAndItsSafeStepsLoseNoTable(Matching matching) {
        for (int seed = 0; seed < 25; seed++) {
            Workshop shop = Workshop.shop();
            RandomEdits edits = new RandomEdits(seed);
            Project before = edited(shop, edits, 15);
            Migration migration = Migration.between(before, edited(shop, edits, 1 + seed % 20), matching);
            String story = "seed " + seed + "\n" + migration.script(false);

            Schema start = new Workshop(SchemaCql.of(before.schema())).project.schema();
            Schema end = new Workshop(SchemaCql.of(before.schema()) + migration.script(false)).project.schema();

            assertThat(end.tables())
                    .as(story)
                    .map(Table::qualifiedName)
                    .containsAll(
                            start.tables().stream().map(Table::qualifiedName).toList());
            assertThat(migration.steps())
                    .as(story)
                    .filteredOn(step -> step.description().contains("would be refused"))
                    .allMatch(step -> step.cql().contains(" INDEX ") || story.contains("Finish the design"));
        }
    }

    private static Project edited(Workshop shop, RandomEdits edits, int count) {
        for (int i = 0; i < count; i++) {
            try {
                shop.make(edits.next(shop.project));
            } catch (Refusal expected) {
                // Random edits need not be legal.
            }
        }
        return shop.project;
    }
}
