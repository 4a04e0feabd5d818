package keywright.app.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.data.model.AbsentValues;
import keywright.data.model.Attribute;
import keywright.data.model.FactKey;
import keywright.data.model.Quantity;
import keywright.design.edits.AttributeDesign;
import keywright.design.edits.EntityDesign;
import keywright.design.edits.TypedNames;
import keywright.design.project.Edit;
import keywright.design.summary.EntityColumn;
import keywright.design.summary.EntitySummary;
import keywright.language.types.Identifier;

/** An entity's identity, and a sentence for each of its columns. Their rarer facts are shown on request. */
record AttributeSentences(EntitySummary summary, FactBlanks facts, Consumer<Edit> editor, Unfolded unfolded) {
    static final String NEW = "a new attribute, such as body or price decimal";
    static final String NAME = "the name of ";
    static final String MORE = "more about ";

    /** The columns of which the user has asked to see every fact. */
    record Unfolded(Set<Identifier> columns, Consumer<Identifier> toggle) {}

    /** What stands first on the entity's page, where it is seen however long the page is. */
    List<Sentence> opening() {
        Sentence identity = Sentence.of("Each is identified by {}", identity());
        Sentence adding =
                Sentence.of("Give it {}", Blank.typed(NEW, "", this::add).prompting("another attribute"));
        return summary.entity().proposed()
                ? List.of(Sentence.note("This entity is a guess, made from its tables."), identity, adding)
                : List.of(identity, adding);
    }

    List<Sentence> all() {
        List<Sentence> sentences = new ArrayList<>(List.of(Sentence.heading("Attributes")));

        for (EntityColumn column : summary.columns()) {
            sentences.add(headline(column));
            unstored(column).ifPresent(sentences::add);
            if (unfolded.columns().contains(column.name())) {
                sentences.addAll(details(column));
            }
            facts.problems(key -> key.equals(key(column, key.quantity()))).forEach(sentences::add);
        }

        sentences.add(Sentence.of(
                "Absent values are {}",
                Blank.chosen(
                        "what is sent for an absent value",
                        summary.entity().nulls(),
                        List.of(AbsentValues.values()),
                        sent -> sent == AbsentValues.BOUND ? "bound as null" : "left unset",
                        sent -> editor.accept(EntityDesign.change(
                                "Change the nulls of " + name(), name(), old -> old.withNulls(sent))))));
        return sentences;
    }

    private void add(String text) {
        editor.accept(AttributeDesign.add(name(), text));
    }

    private Blank identity() {
        String columns =
                summary.entity().identity().stream().map(Identifier::toString).collect(joining(", "));
        return Blank.typed(
                        "the columns that tell one from another",
                        columns,
                        text -> identify(Stream.of(text.split(","))
                                .filter(part -> !part.isBlank())
                                .map(TypedNames::name)
                                .toList()))
                .prompting("which columns?")
                .looking(summary.entity().proposed() ? Blank.Look.ASSUMED : Blank.Look.STATED);
    }

    private void identify(List<Identifier> columns) {
        editor.accept(AttributeDesign.identify(name(), columns));
    }

    private Sentence headline(EntityColumn column) {
        Identifier attribute = column.name();
        if (column.inherited()) {
            return Sentence.of("{} comes from a parent {}", attribute, menu(column));
        }
        Blank name = Blank.typed(
                NAME + attribute.text(),
                attribute.toString(),
                text -> editor.accept(AttributeDesign.rename(name(), attribute, TypedNames.name(text))));
        Blank type = Blank.typed(
                "the type of " + attribute,
                column.type().toString(),
                text -> editor.accept(AttributeDesign.retype(name(), attribute, text)));
        return column.hasSize()
                ? Sentence.of("{} is {} of {} {}", name, type, fact(column, Quantity.SIZE, "what size?"), menu(column))
                : Sentence.of("{} is {} {}", name, type, menu(column));
    }

    /** Offers a column to the entity's tables, if it has some and none holds the column. */
    private Optional<Sentence> unstored(EntityColumn column) {
        Map<String, Runnable> tables = new LinkedHashMap<>();
        summary.tables().stream()
                .filter(table -> !table.isView())
                .forEach(table -> tables.put(
                        table.qualifiedName(), () -> editor.accept(AttributeDesign.store(table.id(), column.name()))));
        return tables.isEmpty() || summary.isStored(column.name())
                ? Optional.empty()
                : Optional.of(Sentence.of(
                                "No table holds it. {}",
                                Blank.menu("the table for " + column.name(), "Add it to", tables))
                        .asDetail());
    }

    private List<Sentence> details(EntityColumn column) {
        List<Sentence> sentences = new ArrayList<>();
        if (column.hasSize()) {
            sentences.add(Sentence.of("The longest is {}", fact(column, Quantity.LARGEST_SIZE, "about as long")));
        }
        if (column.type().isCollection()) {
            sentences.add(Sentence.of(
                    "It starts with {} elements, and gains {}",
                    fact(column, Quantity.LENGTH, "how many?"),
                    fact(column, Quantity.APPENDS_PER_SECOND, "none")));
        }
        if (!isUnique(column)) {
            sentences.add(Sentence.of(
                    "It has {} values; the commonest takes {}",
                    fact(column, Quantity.VALUES, "how many?"),
                    fact(column, Quantity.COMMONEST_SHARE, "what share?")));
        }
        sentences.add(Sentence.of(
                "It is missing in {}, and {}",
                fact(column, Quantity.NULL_SHARE, "none"),
                Blank.chosen(
                        "whether " + column.name() + " is unique",
                        isUnique(column),
                        List.of(false, true),
                        unique -> unique ? "is unique" : "may repeat",
                        unique -> editor.accept(EntityDesign.putAttribute(
                                name(), attribute(column).withUnique(unique))))));
        return sentences.stream().map(Sentence::asDetail).toList();
    }

    private Blank menu(EntityColumn column) {
        Identifier attribute = column.name();
        List<Identifier> identity = new ArrayList<>(summary.entity().identity());
        if (!identity.remove(attribute)) {
            identity.add(attribute);
        }
        Map<String, Runnable> choices = new LinkedHashMap<>();
        if (!column.inherited()) {
            choices.put(
                    unfolded.columns().contains(attribute) ? "Fewer facts" : "More facts",
                    () -> unfolded.toggle().accept(attribute));
        }
        choices.put(column.identifies() ? "Take out of the identity" : "Add to the identity", () -> identify(identity));
        if (!column.inherited()) {
            choices.put("Remove", () -> editor.accept(AttributeDesign.remove(name(), attribute)));
        }
        return Blank.menu(MORE + attribute.text(), "", choices);
    }

    private boolean isUnique(EntityColumn column) {
        return attribute(column).unique();
    }

    private Attribute attribute(EntityColumn column) {
        return summary.entity().attribute(column.name()).orElse(Attribute.named(column.name()));
    }

    private Blank fact(EntityColumn column, Quantity quantity, String prompt) {
        return facts.of(key(column, quantity), prompt);
    }

    private FactKey key(EntityColumn column, Quantity quantity) {
        return FactKey.of(summary.entity(), column.name(), quantity);
    }

    private String name() {
        return summary.entity().name();
    }
}
