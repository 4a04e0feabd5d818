/**
 * A step of the build, which is never shipped. The compiler leaves each lambda, and each record's {@code equals} and {@code
 * hashCode}, to be linked when it first runs. A command links nearly a thousand, which would delay its start. This
 * step writes the code that the linking would make. Classes behave the same without it, as when an IDE compiles them.
 */
@NullMarked
package keywright.desugar;

import org.jspecify.annotations.NullMarked;
