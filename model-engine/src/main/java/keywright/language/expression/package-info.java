/**
 * Type-checks the terms and selectors of a statement, and evaluates them. Start at {@link keywright.language.expression.TermCompiler}.
 *
 * <p>A term of the tree first becomes an {@code Operand}, whose names are resolved but whose type may still be open, as
 * that of {@code 1} or {@code ?} is. Once its receiver is known, it compiles to an {@code Expression}.
 */
@NullMarked
package keywright.language.expression;

import org.jspecify.annotations.NullMarked;
