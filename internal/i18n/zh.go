package i18n

import "sync"

// chinese is built on first use, so that an English command never pays for it.
var chinese = sync.OnceValue(func() map[string]string {
	return map[string]string{}
})
