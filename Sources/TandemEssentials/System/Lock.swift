/// A mutex, with a condition to wait on. `Mutex` needs iOS 18, and has no condition.
///
/// This file wraps pthreads, hence its pointers, which must not move. `@unchecked Sendable`: they are made for threads.
package final class Lock: @unchecked Sendable {
    private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
    private let condition = UnsafeMutablePointer<pthread_cond_t>.allocate(capacity: 1)

    package init() {
        pthread_mutex_init(mutex, nil)
        pthread_cond_init(condition, nil)
    }

    deinit {
        pthread_cond_destroy(condition)
        pthread_mutex_destroy(mutex)
        condition.deallocate()
        mutex.deallocate()
    }

    package func withLock<Output>(_ body: () throws -> Output) rethrows -> Output {
        pthread_mutex_lock(mutex)
        defer { pthread_mutex_unlock(mutex) }
        return try body()
    }

    /// Inside ``withLock(_:)``, lets go of the lock until another thread signals. It may also wake for no reason.
    package func wait() { pthread_cond_wait(condition, mutex) }

    /// The same for at most so many seconds.
    package func wait(seconds: Int) {
        var end = timespec()
        clock_gettime(CLOCK_REALTIME, &end)
        end.tv_sec += seconds
        pthread_cond_timedwait(condition, mutex, &end)
    }

    /// Wakes one thread that is waiting.
    package func signal() { pthread_cond_signal(condition) }
}
