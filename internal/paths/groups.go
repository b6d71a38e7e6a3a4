package paths

import (
	"fmt"
	"strings"
)

// A class's groups, and its assignments one by one.
const (
	ClassGroups      Pattern = "/teach/classes/:class/groups"
	Group            Pattern = "/teach/classes/:class/groups/:group"
	GroupDelete      Pattern = "/teach/classes/:class/groups/:group/delete"
	ClassAssignments Pattern = "/teach/classes/:class/assignments"
	AssignmentNew    Pattern = "/teach/classes/:class/assignments/new"
	AssignmentsCopy  Pattern = "/teach/classes/:class/assignments/copy"
	Assignment       Pattern = "/teach/classes/:class/assignments/:assignment"
	AssignmentRemove Pattern = "/teach/classes/:class/assignments/:assignment/remove"
)

// GroupField is the parameter that narrows a page about a class to one of its groups.
const GroupField = "group"

// InGroup narrows a link to a group. Group 0 is the whole class.
func InGroup(link string, groupID int64) string {
	if groupID == 0 {
		return link
	}
	separator := "?"
	if strings.Contains(link, "?") {
		separator = "&"
	}
	return fmt.Sprint(link, separator, GroupField, "=", groupID)
}
