package keywright.workspace;

import static java.util.stream.Collectors.toCollection;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.cost.SavedQuery.Provenance;
import keywright.analysis.findings.Waiver;
import keywright.analysis.findings.workload.ClientSettings;
import keywright.design.project.Project;
import keywright.language.schema.Names;
import keywright.text.importer.ImportedSchema;
import keywright.text.shape.StatementShape;
import keywright.text.waiver.WaiverComment;
import keywright.text.waiver.WaiverComments;

/**
 * Brings a project's saved queries up to date with the statements that were read. One that was read before keeps its
 * name, and with it its waivers, and all that the user has said of it.
 */
final class ImportedQueries {
    private final List<Path> inputs;
    private final List<SavedQuery> saved;
    private final List<SavedQuery> unmatched = new ArrayList<>();
    private final ImportedSchema found;
    private final IdentityHashMap<SavedQuery, ImportedSchema.Query> statements = new IdentityHashMap<>();
    /** By the name of a saved query, its statement as it was just read. */
    private final Map<String, SavedQuery> successors = new HashMap<>();

    ImportedQueries(List<SavedQuery> saved, ImportedSchema found, List<Path> inputs) {
        this.inputs = inputs;
        this.saved = saved;
        this.found = found;
        for (ImportedSchema.Query query : found.queries()) {
            if (!query.isSeed()) {
                SavedQuery read = asSaved(query);
                unmatched.add(read);
                statements.put(read, query);
            }
        }
        match(query -> List.of(fileOf(query), query.cql()));
        match(query -> List.of(fileOf(query), shapeOf(query)));
        match(ImportedQueries::shapeOf);
        match(query -> List.of(fileOf(query), query.name()));
    }

    /** The project with its queries up to date, without those that are {@link #gone}, and with the new ones. */
    Project addedTo(Project project) {
        return applyTo(project, unmatched);
    }

    /** The same without the new ones. */
    Project updated(Project project) {
        return applyTo(project, List.of());
    }

    /** What was read, without the statements that are saved queries. */
    ImportedSchema unsaved() {
        Set<ImportedSchema.Query> taken = Collections.newSetFromMap(new IdentityHashMap<>());
        successors.values().forEach(read -> taken.add(statements.get(read)));
        return found.with(
                found.queries().stream().filter(query -> !taken.contains(query)).toList(),
                found.unread(),
                found.waivers());
    }

    private Project applyTo(Project project, List<SavedQuery> added) {
        List<SavedQuery> queries = saved.stream()
                .filter(query -> !isGone(query))
                .map(this::updated)
                .collect(toCollection(ArrayList::new));
        List<Waiver> waivers = new ArrayList<>(project.waivers());
        saved.stream()
                .filter(query -> successors.containsKey(query.name()))
                .forEach(query -> waive(query.name(), Objects.requireNonNull(successors.get(query.name())), waivers));
        Set<String> names = queries.stream().map(SavedQuery::name).collect(toCollection(HashSet::new));
        for (SavedQuery query : added) {
            String name = Names.free(query.name(), taken -> names.contains(taken.text()))
                    .text();
            names.add(name);
            queries.add(query.with(name, query.cql(), query.keyspace()));
            waive(name, query, waivers);
        }
        return project.withQueries(queries)
                .withWaivers(waivers.stream()
                        .filter(waiver -> waiver.query() == null || names.contains(waiver.query()))
                        .toList());
    }

    /** A saved query has no comments, so the project takes over the waivers of those beside its statement. */
    private void waive(String name, SavedQuery read, List<Waiver> waivers) {
        ImportedSchema.Query statement = Objects.requireNonNull(statements.get(read));
        for (WaiverComment comment : found.waivers()
                .getOrDefault(statement.file(), WaiverComments.NONE)
                .beside(statement.span())) {
            for (String rule : comment.rules()) {
                if (waivers.stream().noneMatch(waiver -> waiver.rule().equals(rule) && name.equals(waiver.query()))) {
                    waivers.add(new Waiver(
                            rule,
                            null,
                            name,
                            comment.reason().isBlank()
                                    ? "A comment in " + fileOf(read) + " waives it."
                                    : comment.reason(),
                            null));
                }
            }
        }
    }

    /** The saved queries that were read from these inputs before, and are no longer in them. */
    List<SavedQuery> gone() {
        return saved.stream().filter(this::isGone).toList();
    }

    private SavedQuery asSaved(ImportedSchema.Query query) {
        Path file = Path.of(query.file());
        String name = query.nameInCode()
                .orElse(file.getFileName() + ":" + query.span().line());
        ClientSettings settings = ClientSettings.of(query.settings());
        return new SavedQuery(name, query.text(), query.scope().current())
                .withDescription(found.comments().of(query))
                .withConsistency(settings.consistency())
                .withSizes(settings.paged() ? null : 0, null)
                .withSource(new Provenance(
                        Provenance.Kind.CODE, relative(file), query.span().line()));
    }

    private String relative(Path file) {
        Path within = inputs.stream()
                .filter(input -> file.startsWith(input) && !file.equals(input))
                .findFirst()
                .map(folder -> folder.relativize(file))
                .orElseGet(file::getFileName);
        return within.toString().replace(file.getFileSystem().getSeparator(), "/");
    }

    /** Pairs, in order, the saved queries and the statements that are still single and have the same trait. */
    private void match(Function<SavedQuery, Object> trait) {
        Map<Object, Deque<SavedQuery>> waiting = new HashMap<>();
        saved.stream()
                .filter(query -> query.source() != null && !successors.containsKey(query.name()))
                .forEach(query -> waiting.computeIfAbsent(trait.apply(query), key -> new ArrayDeque<>())
                        .add(query));
        if (waiting.isEmpty()) {
            return;
        }
        unmatched.removeIf(read -> {
            Optional<SavedQuery> earlier =
                    Optional.ofNullable(waiting.get(trait.apply(read))).map(Deque::poll);
            earlier.ifPresent(query -> successors.put(query.name(), read));
            return earlier.isPresent();
        });
    }

    private SavedQuery updated(SavedQuery query) {
        SavedQuery read = successors.get(query.name());
        if (read == null) {
            return query;
        }
        return query.with(query.name(), read.cql(), read.keyspace())
                .withDescription(query.description().isEmpty() ? read.description() : query.description())
                .withSource(Objects.requireNonNull(read.source())
                        .withLogged(Objects.requireNonNull(query.source()).logged()))
                .withSizes(read.pageSize() == null ? query.pageSize() : read.pageSize(), query.listLength())
                .withConsistency(read.consistency() == null ? query.consistency() : read.consistency());
    }

    private boolean isGone(SavedQuery query) {
        return isFromCode(query)
                && !successors.containsKey(query.name())
                && inputs.stream().anyMatch(input -> held(input, fileOf(query)));
    }

    /** Whether the input has this file, or once had it. A project may hold the queries of several repositories. */
    private boolean held(Path input, String file) {
        if (!Files.isDirectory(input)) {
            return String.valueOf(input.getFileName()).equals(file);
        }
        try {
            Path place = input.resolve(file);
            return Files.exists(place) || (!successors.isEmpty() && Files.isDirectory(place.resolveSibling(".")));
        } catch (InvalidPathException fromAnotherSystem) {
            return false;
        }
    }

    private static boolean isFromCode(SavedQuery query) {
        return query.source() != null && query.source().kind() == Provenance.Kind.CODE;
    }

    private static String fileOf(SavedQuery query) {
        return Objects.requireNonNull(query.source()).file();
    }

    private static String shapeOf(SavedQuery query) {
        return StatementShape.keyOf(query.cql(), query.keyspace());
    }
}
