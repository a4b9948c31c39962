// Package glpage manages the screens of a game: title, menus, options, pause, dialogs.
//
// # Pages
//
// A page is a struct that embeds [GLBasePage]. In InitCustomObjects it attaches
// sprites from the shared material library to its dummy node. Its UnitTime is 0
// when it is gone and 1 when it is shown, and the dummy is in the scene exactly
// while the page is not hidden.
//
// # The manager
//
// A [PageManager] keeps two [PageList] values, keyed by reflect.Type: the
// registered pages, and the stack. A navigation call, such as
// [PageManager.Push] or [PageManager.Pop], changes the stack at once or fails
// and changes nothing. Fades only follow the stack, from wherever they are, so
// any call is safe at any moment.
//
// The top page has the focus, and alone gets input. [Hooks] are queued and run
// later, one at a time, so each of them may navigate too.
//
// # Time
//
// Nothing here reads a clock or needs a window. A loop calls
// [PageManager.Frame], or [PageManager.Update] and [PageManager.HandleEvent],
// and may sleep for as long as [PageManager.NextDue] says. Package desktop is
// such a loop, and package pagetest is one for tests.
//
// All of this belongs to one goroutine. Others use [PageManager.Post].
//
// The core is page.go, basepage.go, glbasepage.go, pagelist.go, manager.go,
// navigation.go and commit.go.
package glpage
