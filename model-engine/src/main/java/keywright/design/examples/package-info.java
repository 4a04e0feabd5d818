/** The worked examples that come with Keywright, each a project file with a seeded generator for its data. */
@NullMarked
package keywright.design.examples;

import org.jspecify.annotations.NullMarked;
