// Compared with androidx's API file and list of icons, of no stated version. Not compared: the two keyboard arrows.
package androidx.compose.material.icons.filled

import androidx.compose.material.icons.Icons
import androidx.compose.ui.graphics.vector.ImageVector
import tandem.standins.stub

val Icons.Filled.Add: ImageVector get() = stub()
val Icons.Filled.Circle: ImageVector get() = stub()
val Icons.Filled.Close: ImageVector get() = stub()
val Icons.Filled.Done: ImageVector get() = stub()
val Icons.Filled.DoneAll: ImageVector get() = stub()
val Icons.Filled.Folder: ImageVector get() = stub()
val Icons.Filled.Inbox: ImageVector get() = stub()
val Icons.Filled.MoreVert: ImageVector get() = stub()
val Icons.Filled.Newspaper: ImageVector get() = stub()
val Icons.Filled.People: ImageVector get() = stub()
val Icons.Filled.PlayArrow: ImageVector get() = stub()
val Icons.Filled.RssFeed: ImageVector get() = stub()
val Icons.Filled.Search: ImageVector get() = stub()
val Icons.Filled.Settings: ImageVector get() = stub()
val Icons.Filled.SkipNext: ImageVector get() = stub()
val Icons.Filled.Star: ImageVector get() = stub()
val Icons.Filled.StarBorder: ImageVector get() = stub()
val Icons.Filled.Today: ImageVector get() = stub()
val Icons.Filled.KeyboardArrowDown: ImageVector get() = stub()
val Icons.Filled.KeyboardArrowUp: ImageVector get() = stub()
