package keywright.advice;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import keywright.advice.query.SavedRead;
import keywright.analysis.cost.SavedQuery;
import keywright.data.model.Entity;
import keywright.data.model.Generator;
import keywright.design.examples.Example;
import keywright.design.project.Project;
import keywright.design.project.file.ProjectFile;
import keywright.language.cql.Cql;
import keywright.language.cql.NameResolver;
import keywright.language.cql.ParsedStatement;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.ddl.Ddl;
import keywright.language.schema.Ids;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.types.Identifier;
import keywright.storage.project.ProjectPaths;
import keywright.workspace.DataImport;
import keywright.workspace.Resources;
import keywright.workspace.Review;
import keywright.workspace.Workspace;

/** Projects to advise on. */
final class Designs {
    private static final Resources RESOURCES = new Resources(InstantSource.fixed(Instant.EPOCH), Runnable::run);
    private static final Identifier KEYSPACE = new Identifier("k");

    private Designs() {}

    /** A project with recipes, from this package or among the field cases, on no more records than a test needs. */
    static Project named(String name) {
        String file = name + ProjectPaths.SUFFIX;
        Project project = ProjectFile.read(
                requireNonNullElseGet(Designs.class.getResource(file), () -> Example.class.getResource(file)));
        return project.withEntities(
                project.entities().stream().map(Designs::shortened).toList());
    }

    private static Entity shortened(Entity entity) {
        Generator generator = requireNonNull(entity.generator());
        return entity.withGenerator(generator.withRows(Math.min(generator.rows(), 30_000)));
    }

    /** Tables without data in the keyspace k, and saved queries named Q1, Q2 and so on. */
    static Project of(String tables, String... queries) {
        Schema schema = Schema.EMPTY;
        Ids ids = new Ids(0);
        String script =
                "CREATE KEYSPACE k WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};" + tables;
        for (ParsedStatement parsed : Cql.parse(script)) {
            SchemaChange change = (SchemaChange) ((ParsedStatement.Valid) parsed).statement();
            schema = Ddl.apply(change, new NameResolver(schema, KEYSPACE), ids, 0)
                    .schema();
        }
        return asking(Project.EMPTY.withSchema(schema), queries);
    }

    /** With these saved queries in place of its own, in its first keyspace. */
    static Project asking(Project project, String... queries) {
        Identifier keyspace = project.schema().keyspaces().get(0).name();
        return project.withQueries(IntStream.range(0, queries.length)
                .mapToObj(place -> new SavedQuery("Q" + (place + 1), queries[place], keyspace))
                .toList());
    }

    /** A file's records, in a table named data that has no key. */
    static Project ofFile(Path file) {
        return ofFile(file, entity -> entity);
    }

    static Project ofFile(Path file, UnaryOperator<Entity> load) {
        try (Workspace workspace = open(Project.EMPTY)) {
            workspace.edit(workspace
                    .importData(load.apply(DataImport.entityOf(file)), share -> {})
                    .edit());
            return workspace.project();
        }
    }

    static Workspace open(Project project) {
        return Workspace.untitled(project, RESOURCES);
    }

    static Table table(Project project, String name) {
        return project.schema().keyspaces().get(0).table(new Identifier(name)).orElseThrow();
    }

    static SavedRead read(Project project, String query) {
        return SavedRead.of(project, project.query(query).orElseThrow());
    }

    /** By a workspace that has seen no other design. */
    static Review reviewAfresh(Project project) {
        try (Workspace workspace = open(project)) {
            return workspace.snapshot().review(share -> {});
        }
    }
}
