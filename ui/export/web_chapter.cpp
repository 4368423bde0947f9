#include "ui/export/web_chapter.h"

#include "core/formats/note_markup.h"
#include "ui/export/draw_recording.h"
#include "ui/kit/wording.h"
#include "ui/views/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace puzzlescope::ui {
namespace {

class ChapterRecorder {
public:
    explicit ChapterRecorder(Storyboard& board)
        : m_board(board), m_isRace(board.chapter().run.mode->hasRacers)
    {
    }

    QJsonObject keyframeJson(const Storyboard::Keyframe& keyframe)
    {
        const Storyboard::Sight sight = m_board.sightOf(keyframe);
        const MomentPtr before = std::exchange(m_before, sight.moment);
        const bool moves =
            before && before->place < keyframe.place && keyframe.place.step - before->place.step == 1;
        if (keyframe.opensNote) {
            m_legibleSizes.clear();
            m_answered.clear();
        }
        QJsonArray views;
        for (std::size_t index = 0; index < sight.views.size(); ++index)
            views << viewJson(sight, index, moves ? before : nullptr);
        QJsonArray answers;
        for (const Question::Answer& answer : sight.question.answers)
            answers << answerJson(answer, *sight.moment);
        QJsonObject json{{"step", QString::number(keyframe.place.step)},
                         {"label", translated(labelOf(keyframe.place.step))},
                         {"note", static_cast<int>(keyframe.note)},
                         {"caption", sight.captionHtml},
                         {"views", views},
                         {"answers", answers}};
        if (!m_answered.isEmpty())
            json["answered"] = m_answered;
        if (keyframe.opensNote && m_board.chapter().notes[keyframe.note].asks)
            m_answered = answeredHtml(sight.question, keyframe.place.step + 1);
        return json;
    }

    QByteArray recordingsJson() const
    {
        QByteArrayList recordings;
        for (const DrawRecording& recording : m_recordings)
            recordings << recording.json();
        return '[' + recordings.join(',') + ']';
    }

private:
    /// A view's name, and a width and a height.
    using SizedView = std::tuple<std::string, int, int>;
    /// The tree is the one view that always fits its room, and shows more in a larger room.
    static constexpr std::string_view zoomingView = "tree";

    Message labelOf(Step step) const
    {
        return (m_board.countsMoves() ? message("Web", "Move %1") : message("Web", "Step %1")).arg(step);
    }

    /// Returns what replaces a question's note once it is answered. Empty if the question has no answers.
    QString answeredHtml(const Question& question, Step step) const
    {
        const auto right =
            std::ranges::find(question.answers, Question::Merit::Right, &Question::Answer::merit);
        if (right == question.answers.end())
            return {};
        // The label of an answer that is a picture means nothing without the picture.
        const Message words =
            right->cells.empty()
                ? message("Web", "%1 was the answer: %2").arg(labelOf(step)).arg(right->label)
                : message("Web", "%1 was the answer.").arg(labelOf(step));
        return translated(words).toHtmlEscaped();
    }

    /// Returns the room that resources/web/page.css leaves for a view on a phone, a projector and a wide
    /// screen.
    QList<QSize> sizesOf(const Storyboard::Sight& sight, std::size_t index) const
    {
        // A race's table or a question's answers take some of the height, and so may an ending's reason.
        const bool isShort = m_isRace || !sight.question.answers.empty();
        QList<QSize> sizes{QSize(348, isShort ? 230 : 340)};
        if (sight.explainsEnding && !isShort)
            sizes << QSize(348, 230);
        if (index > 0)
            return sight.views.size() > 2 && !isShort ? sizes << QSize(400, 240) : sizes;
        const std::string& view = sight.views.front();
        if (view == Chapter::stage)
            return sizes << QSize(m_isRace ? 600 : 460, 380);
        // Each size adds to the file, and only the tree gains much from having more.
        if (view == zoomingView && isShort)
            return sizes + QList<QSize>{{348, 290}, {600, 340}, {900, 440}};
        if (view == zoomingView)
            return sizes + QList<QSize>{{348, 420}, {600, 420}, {600, 510}, {1000, 620}};
        const bool isAlone = sight.views.size() == 1;
        return sizes << QSize(isAlone ? 900 : 600, isShort ? 340 : isAlone ? 520 : 420);
    }

    /// Where a panel would shrink its text to fit, it is given more height, and the page scrolls it. The size
    /// holds until the next note.
    QSize legibleSize(const Storyboard::Sight& sight, const std::string& view, QSize room)
    {
        constexpr double legiblePixels = Theme::smallestInLesson - 1;
        const auto [found, isNew] = m_legibleSizes.try_emplace({view, room.width(), room.height()}, room);
        if (!isNew || view == Chapter::stage || view == zoomingView)
            return found->second;
        for (const double stretch : {1.0, 1.3, 1.7, 2.2, 2.8, 3.6}) {
            const QSize size(room.width(), qRound(room.height() * stretch));
            if (DrawRecording::smallestText(size, paintingOf(view, {sight.moment, sight.moment})) >=
                legiblePixels)
                return found->second = size;
        }
        return room;
    }

    DrawRecording::ThemedPainting paintingOf(const std::string& view, const Frame& frame)
    {
        return [this, view, frame](QPainter& painter, const QRectF& area, const Theme& theme) {
            m_board.offscreenView(view).paint(painter, area, frame, theme);
        };
    }

    int recordingFor(const std::string& name, QSize size)
    {
        const auto [found, isNew] =
            m_recordingIndices.try_emplace({name, size.width(), size.height()}, m_recordings.size());
        if (isNew)
            m_recordings.emplace_back(size);
        return static_cast<int>(found->second);
    }

    QJsonObject viewJson(const Storyboard::Sight& sight, std::size_t index, const MomentPtr& before)
    {
        // A motion is recorded in this many parts, and the page's player fills in between them.
        const int partsOfMotion = m_isRace ? 2 : 5;
        const std::string& view = sight.views[index];
        const bool isStage = view == Chapter::stage;
        QJsonArray takes;
        for (const QSize room : sizesOf(sight, index)) {
            const QSize size = legibleSize(sight, view, room);
            const int recording = recordingFor(view, size);
            QJsonArray pictures;
            for (int part = isStage && before ? 0 : partsOfMotion; part <= partsOfMotion; ++part) {
                const Frame frame{part < partsOfMotion ? before : sight.moment, sight.moment,
                                  static_cast<double>(part) / partsOfMotion};
                pictures << m_recordings[recording].record(paintingOf(view, frame), part < partsOfMotion);
            }
            QJsonObject take{{"reel", recording}, {"pictures", pictures}};
            if (size != room)
                take["screenful"] = room.height() * DrawRecording::unitsPerPixel;
            takes << take;
        }
        const Puzzle& puzzle = m_board.puzzle();
        const PanelEntry entry = isStage ? PanelEntry{.title = translated(puzzle.title),
                                                      .tab = translated(message("Web", "Puzzle"))}
                                         : findPanel(puzzle, view);
        const bool isOnePosition = isStage && !m_isRace;
        return {
            {"name", QString::fromStdString(view)},
            {"title", entry.title},
            {"tab", entry.tab},
            {"label", isOnePosition ? translated(findPuzzleUi(puzzle).describe(*sight.moment)) : entry.title},
            {"unfolds", view == zoomingView},
            {"takes", takes}};
    }

    QJsonObject answerJson(const Question::Answer& answer, const Moment& moment)
    {
        QJsonObject json{{"label", translated(answer.label)},
                         {"right", answer.merit != Question::Merit::Wrong},
                         {"reason", translated(answer.feedback())}};
        if (!answer.cells.empty()) {
            const int recording = recordingFor({}, {120, 120});
            const int picture = m_recordings[recording].record(
                [&](QPainter& painter, const QRectF& area, const Theme& theme) {
                    findPuzzleUi(m_board.puzzle()).paintThumbnail(painter, area, moment, answer.cells, theme);
                });
            QStringList cells;
            for (const std::uint16_t cell : answer.cells)
                cells << QString::number(cell);
            json["cells"] = cells.join(u' ');
            json["take"] = QJsonObject{{"reel", recording}, {"pictures", QJsonArray{picture}}};
        }
        return json;
    }

    Storyboard& m_board;
    bool m_isRace;
    MomentPtr m_before;
    std::vector<DrawRecording> m_recordings;
    std::map<SizedView, std::size_t> m_recordingIndices;
    std::map<SizedView, QSize> m_legibleSizes;
    /// The HTML that takes the place of a question's note after the question.
    QString m_answered;
};

/// Says whether the page leaves out some of the chapter's steps, or its end.
Message caveatOf(const Storyboard& board, const std::vector<Storyboard::Keyframe>& keyframes)
{
    const bool isSampled =
        std::ranges::adjacent_find(keyframes, [](const auto& keyframe, const auto& next) {
            return next.place.step > keyframe.place.step && next.place.step - keyframe.place.step > 1;
        }) != keyframes.end();
    const bool isCutShort = board.chapter().notes.back().place.step == lastStep && !board.track().ending();
    return sentences(isSampled ? message("Web", "Some steps of this long run are left out.") : Message(),
                     isCutShort
                         ? message("Web", "The run goes on beyond step %1.").arg(keyframes.back().place.step)
                         : Message());
}

} // namespace

QByteArray chapterJson(Storyboard& board, std::size_t most, ProgressMonitor& monitor)
{
    ChapterRecorder recorder(board);
    const std::vector<Storyboard::Keyframe> keyframes = board.keyframes(most);
    QJsonArray recorded;
    for (const Storyboard::Keyframe& keyframe : keyframes) {
        static const Message drawing = message("Pictures", "Drawing…");
        monitor.poll({static_cast<Step>(recorded.size()), keyframes.size(), &drawing});
        recorded << recorder.keyframeJson(keyframe);
    }
    QJsonArray notes;
    for (const Note& note : board.chapter().notes)
        notes << QString::fromStdString(noteHtml(note.text));
    const QJsonObject chapter{{"title", QString::fromStdString(board.chapter().title)},
                              {"caveat", translated(caveatOf(board, keyframes))},
                              {"notes", notes},
                              {"shots", recorded}};
    return QJsonDocument(chapter).toJson(QJsonDocument::Compact).chopped(1) +
           ",\"reels\":" + recorder.recordingsJson() + '}';
}

} // namespace puzzlescope::ui
