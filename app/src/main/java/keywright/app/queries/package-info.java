/**
 * The panes of the Queries view: the list of the application's reads and writes, one query's facts and costs, and the
 * switch of the server that learns them. The classes that work out rows and sentences hold no controls.
 */
@NullMarked
package keywright.app.queries;

import org.jspecify.annotations.NullMarked;
