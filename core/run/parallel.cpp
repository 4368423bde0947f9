#include "core/run/parallel.h"

#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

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

    const std::exception_ptr& failure() const { return m_failure; }

private:
    Control& m_control;
    std::mutex m_mutex;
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
    const auto done = std::make_shared<QSemaphore>();
    const auto help = [&shared, &work, done] {
        shared.run(work);
        done->release();
    };
    // Fewer helpers than wanted only cost time.
    unsigned helpers = 0;
    while (helpers + 1 < (threads == 0 ? cores : threads) && pool.tryStart(help))
        ++helpers;
    shared.run(work);
    done->acquire(static_cast<int>(helpers));
    if (shared.failure())
        std::rethrow_exception(shared.failure());
}

} // namespace puzzlescope
