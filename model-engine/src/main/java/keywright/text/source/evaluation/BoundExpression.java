package keywright.text.source.evaluation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.text.source.syntax.SourceExpression;
import keywright.text.source.syntax.SourceFile;

/**
 * An expression with what its names need.
 *
 * @param passed by parameter, the arguments of the call through which it was reached
 */
public record BoundExpression(SourceFile file, SourceExpression expression, Map<String, BoundExpression> passed) {
    public BoundExpression(SourceFile file, SourceExpression expression) {
        this(file, expression, Map.of());
    }

    /** Another expression of the same function. */
    public BoundExpression with(SourceExpression other) {
        return new BoundExpression(file, other, passed);
    }

    public SourceExpression.Kind kind() {
        return expression.kind();
    }

    public String text() {
        return expression.text();
    }

    public BoundExpression receiver() {
        return with(expression.receiver());
    }

    public List<BoundExpression> parts() {
        return expression.parts().stream().map(this::with).toList();
    }

    public List<BoundExpression> arguments() {
        return expression.arguments().stream().map(this::with).toList();
    }

    /** The value that a call's arguments, or the fields of an object, give to a name. */
    public Optional<BoundExpression> named(String name) {
        return parts().stream()
                .filter(part -> part.kind() == SourceExpression.Kind.ASSIGNMENT
                        && part.text().equals(name))
                .map(part -> with(part.expression.last()))
                .findFirst();
    }

    /** An argument, counted from 0; one that stands for nothing if there are too few. */
    public BoundExpression argument(int index) {
        List<SourceExpression> arguments = expression.arguments();
        return with(index >= 0 && index < arguments.size() ? arguments.get(index) : SourceExpression.NOTHING);
    }
}
