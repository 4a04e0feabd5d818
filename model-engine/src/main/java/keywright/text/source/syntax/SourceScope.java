package keywright.text.source.syntax;

import java.util.List;

/**
 * A function, or something that has members: a class, a module or an object.
 *
 * @param parameters of the function, or of the class's constructor
 */
public record SourceScope(String name, boolean isFunction, List<String> parameters, int start, int end) {
    public boolean contains(int offset) {
        return start <= offset && offset < end;
    }
}
