#include "core/run/parallel.h"

#include <QThread>
#include <QThreadPool>

#include <condition_variable>
#include <mutex>

namespace puzzlescope {
namespace {

class SharedControl final : public Control {
public:
    explicit SharedControl(Control& control) : m_control(control) {}

    void poll(const Progress& progress) override
    {
        const std::scoped_lock lock(m_mutex);
        if (m_failure)
            throw Interrupted();
        m_control.poll(progress);
    }

    void run(const std::function<void(Control&)>& work)
    {
        try {
            work(*this);
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            if (!m_failure)
                m_failure = std::current_exception();
        }
    }

    bool recruit(QThreadPool& pool, const std::function<void(Control&)>& work)
    {
        const std::scoped_lock lock(m_mutex);
        const bool started = pool.tryStart([this, &work] {
            // Passing through the lock also shows ThreadSanitizer the hand-over, which it can't see inside
            // Qt.
            std::unique_lock helping(m_mutex);
            helping.unlock();
            run(work);
            helping.lock();
            --m_helpers;
            m_helperDone.notify_one();
        });
        m_helpers += started ? 1 : 0;
        return started;
    }

    void waitForHelpers()
    {
        std::unique_lock lock(m_mutex);
        m_helperDone.wait(lock, [this] { return m_helpers == 0; });
    }

    const std::exception_ptr& failure() const { return m_failure; }

private:
    Control& m_control;
    std::mutex m_mutex;
    std::condition_variable m_helperDone;
    int m_helpers = 0;
    std::exception_ptr m_failure;
};

} // namespace

void runInParallel(unsigned threads, Control& control, const std::function<void(Control&)>& work)
{
    // Threads are kept between calls: a search of a millisecond is over before a new one has found a core.
    static const auto cores = static_cast<unsigned>(QThread::idealThreadCount());
    static QThreadPool& pool = *[] {
        auto* const made = new QThreadPool;
        made->setMaxThreadCount(static_cast<int>(4 * cores));
        return made;
    }();
    SharedControl shared(control);
    // Fewer helpers than wanted only cost time.
    for (unsigned helpers = 1; helpers < (threads == 0 ? cores : threads) && shared.recruit(pool, work);)
        ++helpers;
    shared.run(work);
    shared.waitForHelpers();
    if (shared.failure())
        std::rethrow_exception(shared.failure());
}

} // namespace puzzlescope
