// Package mapsetup deals with whole maps: adding one, its name, frame and grid, and turning from one to another. It draws no features.
package mapsetup
