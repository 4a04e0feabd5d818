/**
 * Reads schemas as people really have them: dumps and migrations from other versions and vendors, with placeholders and
 * mistakes. It rewrites what Cassandra 5.0 would refuse where it safely can, and notes every such step.
 */
@NullMarked
package keywright.text.importer;

import org.jspecify.annotations.NullMarked;
