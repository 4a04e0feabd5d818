package keywright.language.cql;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keywright.language.cql.grammar.CqlParser.ClusteringOrderContext;
import keywright.language.cql.grammar.CqlParser.PropertiesContext;
import keywright.language.cql.grammar.CqlParser.PropertyContext;
import keywright.language.cql.grammar.CqlParser.PropertyEntryContext;
import keywright.language.cql.grammar.CqlParser.TablePropertiesContext;
import keywright.language.cql.grammar.CqlParser.TablePropertyContext;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Property;
import keywright.language.cql.tree.TableProperties;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.Span;
import keywright.language.types.Identifier;
import org.jspecify.annotations.Nullable;

/** Builds the tree of a WITH clause from its parse tree. */
final class PropertyBuilder {
    private PropertyBuilder() {}

    static List<Property> properties(@Nullable PropertiesContext context) {
        return context == null ? List.of() : distinct(context.property());
    }

    static TableProperties tableProperties(@Nullable TablePropertiesContext context) {
        List<PropertyContext> options = new ArrayList<>();
        List<TableProperties.Order> order = new ArrayList<>();
        boolean compact = false;
        for (TablePropertyContext item : context == null ? List.<TablePropertyContext>of() : context.tableProperty()) {
            if (item.property() != null) {
                options.add(item.property());
            }
            compact |= item.COMPACT() != null;
            for (ClusteringOrderContext part : item.clusteringOrder()) {
                order.add(new TableProperties.Order(
                        TerminalReader.name(part.columnName()), TerminalReader.direction(part.direction())));
            }
        }
        return new TableProperties(distinct(options), List.copyOf(order), compact);
    }

    private static List<Property> distinct(List<PropertyContext> contexts) {
        List<Property> properties = TerminalReader.each(contexts, PropertyBuilder::property);
        Set<Identifier> seen = new HashSet<>();
        for (Property property : properties) {
            if (!seen.add(property.name().identifier())) {
                throw setTwice(property.name().toString(), property.span());
            }
        }
        return properties;
    }

    private static Property property(PropertyContext context) {
        Name name = TerminalReader.name(context.optionName());
        Span span = TerminalReader.span(context);
        if (context.constant() != null) {
            return new Property.Scalar(
                    name, TerminalReader.constant(context.stop).text(), span);
        }
        if (context.name() != null) {
            // Cassandra takes a bare word here only if it happens to be one of its unreserved keywords.
            String word = context.stop.getText();
            if (context.name().unreserved() == null && Keywords.nativeType(word).isEmpty()) {
                throw new Refusal(
                        ErrorCode.SYNTAX_ERROR,
                        TerminalReader.span(context.stop),
                        "An option's text goes in single quotes.",
                        "Write '" + word.replace("\"", "") + "'.");
            }
            return new Property.Scalar(name, word, span);
        }
        Map<String, String> entries = new LinkedHashMap<>();
        for (PropertyEntryContext entry : context.propertyEntry()) {
            String key = TerminalReader.constant(entry.start).text();
            if (entries.put(key, TerminalReader.constant(entry.stop).text()) != null) {
                throw setTwice(key, TerminalReader.span(entry));
            }
        }
        return new Property.Entries(name, Collections.unmodifiableMap(entries), span);
    }

    private static Refusal setTwice(String name, Span span) {
        return new Refusal(ErrorCode.DUPLICATE_ASSIGNMENT, span, name + " is set twice.", "Keep one of the two.");
    }
}
