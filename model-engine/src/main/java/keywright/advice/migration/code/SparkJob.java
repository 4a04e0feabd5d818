package keywright.advice.migration.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import keywright.advice.migration.KeyChange;
import keywright.data.dataset.Origin;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;

/** The backfill as a job for Spark, for a table that is too large for one machine. It calls the Java {@link KeyCode}. */
public final class SparkJob {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(\\w+)}");

    private final KeyChange change;
    private final List<KeyFunction> functions;
    private final List<String> selectors = new ArrayList<>();

    private SparkJob(KeyChange change) {
        this.change = change;
        functions = KeyFunction.of(change.computed());
        change.before()
                .keyColumns()
                .forEach(column -> selectors.add(column.name().toString()));
        change.before().valueColumns().stream()
                .filter(column -> !column.type().isMultiCell())
                .map(Column::name)
                .forEach(name ->
                        selectors.addAll(List.of(name.toString(), "writetime(" + name + ")", "ttl(" + name + ")")));
    }

    /** Empty unless each value is one cell that keeps its type, and has no mask that a reader might get in its place. */
    public static Optional<GeneratedFile> of(KeyChange change) {
        SparkJob job = new SparkJob(change);
        return change.canBeBackfilled() && change.after().columns().stream().allMatch(job::canFill)
                ? Optional.of(new GeneratedFile("Spark", "SparkBackfill.java", job.text()))
                : Optional.empty();
    }

    private boolean canFill(Column column) {
        Origin origin = change.fillings().get(column.name());
        if (origin == null) {
            return true;
        }
        Column input = inputOf(origin);
        boolean typed = origin instanceof Origin.Copy
                ? input.type().equals(column.type())
                : functionOf(column)
                        .filter(function -> function.computed().inputType().equals(input.type()))
                        .isPresent();
        return typed && !input.type().isMultiCell() && input.mask() == null;
    }

    private Column inputOf(Origin origin) {
        return change.before().column(origin.source()).orElseThrow();
    }

    private Optional<KeyFunction> functionOf(Column column) {
        return functions.stream()
                .filter(function -> function.computed().column().equals(column))
                .findFirst();
    }

    private String text() {
        Table from = change.before();
        Table to = change.after();
        String token = "token(" + names(from.partitionKey()).stream().collect(joining(", ")) + ")";
        Map<String, String> parts = Map.of(
                "select",
                        KeyCode.quoted("SELECT " + String.join(", ", selectors) + " FROM " + from.qualifiedName()
                                + " WHERE " + token + " > ? AND " + token + " <= ?"),
                "target", KeyCode.quoted(to.qualifiedName()),
                "keyNames", names(to.keyColumns()).stream().map(KeyCode::quoted).collect(joining(", ")),
                "partitionKeyLength", String.valueOf(to.partitionKey().size()),
                "defaultTtl", String.valueOf(from.options().defaultTimeToLive()),
                "key",
                        to.keyColumns().stream()
                                .map(column -> "        key.add(" + value(column) + ");")
                                .collect(joining("\n")),
                "cells",
                        to.valueColumns().stream()
                                .filter(column -> change.fillings().containsKey(column.name()))
                                .map(this::cell)
                                .collect(joining("\n")),
                "stamps",
                        from.valueColumns().stream()
                                .filter(column ->
                                        !column.isStatic() && !column.type().isMultiCell())
                                .map(column -> String.valueOf(placeOf(column)))
                                .collect(joining(", ")));
        return PLACEHOLDER
                .matcher(template())
                .replaceAll(found -> Matcher.quoteReplacement(requireNonNull(parts.get(found.group(1)))));
    }

    private static List<String> names(List<Column> columns) {
        return columns.stream().map(column -> column.name().toString()).toList();
    }

    private int placeOf(Column input) {
        return selectors.indexOf(input.name().toString());
    }

    private String value(Column column) {
        Origin origin = requireNonNull(change.fillings().get(column.name()));
        int place = placeOf(inputOf(origin));
        if (origin instanceof Origin.Copy) {
            return "row.getBytesUnsafe(" + place + ")";
        }
        KeyFunction function = functionOf(column).orElseThrow();
        return "row.isNull(" + place + ") ? null : encode(KeyColumns." + new JavaKeyCode().valueName(function) + "("
                + read(function.input(), place) + "))";
    }

    private static String read(NativeType type, int place) {
        String name = JavaKeyCode.type(type);
        return switch (type) {
            case BLOB -> "bytes(row.getBytesUnsafe(" + place + "))";
            case UUID, TIMEUUID -> "row.getUuid(" + place + ")";
            default -> "row.get" + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "(" + place + ")";
        };
    }

    private String cell(Column column) {
        Column input = inputOf(requireNonNull(change.fillings().get(column.name())));
        String stamp = change.before().key().contains(input.id()) ? "liveness" : "stamp(row, " + placeOf(input) + ")";
        return "        cells.add(new Cell(" + KeyCode.quoted(column.name().toString()) + ", " + column.isStatic()
                + ", " + value(column) + ", " + stamp + "));";
    }

    private static String template() {
        try (InputStream text = requireNonNull(SparkJob.class.getResourceAsStream("SparkBackfill.java.txt"))) {
            return new String(text.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
