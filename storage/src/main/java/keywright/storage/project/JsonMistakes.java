package keywright.storage.project;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Says what Jackson found wrong in the words of someone who edits the file, with no Java in them. */
final class JsonMistakes {
    private static final List<Class<?>> WHOLE_NUMBERS = List.of(int.class, Integer.class, long.class, Long.class);

    /** Where a message goes on to the parser's own places and switches. */
    private static final Pattern JACKSON_ASIDE =
            Pattern.compile("(?s)( \\(for \\w+ starting at|\\? \\(not recognized as one|: enable `).*");

    private JsonMistakes() {}

    static String describe(JsonProcessingException failure) {
        if (failure.getCause() instanceof JsonProcessingException cause && !(cause instanceof JsonMappingException)) {
            return describe(cause);
        }
        if (failure instanceof JsonMappingException mapping) {
            return describeContent(mapping);
        }
        if (failure instanceof JsonEOFException || failure.getOriginalMessage().contains("end-of-input")) {
            return "The file ends too early: it was cut off, or a bracket or quote is not closed.";
        }
        if (failure instanceof StreamConstraintsException) {
            return "A value is far too long, or nested far too deeply.";
        }
        if (failure instanceof InputCoercionException) {
            return "The number is too large.";
        }
        return "This is not JSON. "
                + JACKSON_ASIDE.matcher(failure.getOriginalMessage()).replaceFirst("") + ".";
    }

    private static String describeContent(JsonMappingException failure) {
        String subject = subjectOf(failure);
        if (failure instanceof UnrecognizedPropertyException unknown) {
            return subject + " is not known here. Use one of: " + listed(unknown.getKnownPropertyIds()) + ".";
        }
        if (failure instanceof InvalidNullException) {
            return subject + " is missing, or holds a null.";
        }
        if (failure instanceof InvalidTypeIdException) {
            return subject + " is of no known kind.";
        }
        if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            boolean missing = failure.getOriginalMessage().startsWith("Missing required");
            return subject + (missing ? " is missing." : " must be " + shapeOf(mismatch.getTargetType()) + ".");
        }
        Throwable cause = failure.getCause();
        if (cause == null || cause instanceof NullPointerException) {
            return subject + " lacks something that it needs.";
        }
        return String.valueOf(cause.getMessage());
    }

    private static String subjectOf(JsonMappingException failure) {
        return failure.getPath().stream()
                .map(JsonMappingException.Reference::getFieldName)
                .filter(Objects::nonNull)
                .reduce((outer, inner) -> inner)
                .map(field -> '"' + field + '"')
                .orElse("The project");
    }

    private static String shapeOf(Class<?> type) {
        if (type.isEnum()) {
            return "one of: " + listed(Arrays.asList(type.getEnumConstants())).toLowerCase(Locale.ROOT);
        }
        if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        }
        if (WHOLE_NUMBERS.contains(type)) {
            return "a whole number";
        }
        if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return "a number";
        }
        if (type == String.class) {
            return "text in double quotes";
        }
        return Collection.class.isAssignableFrom(type) ? "a list in [ ]" : "an object in { }";
    }

    private static String listed(Collection<?> names) {
        return names.stream().map(String::valueOf).sorted().collect(joining(", "));
    }
}
