#include "tests/editor/formats/engines/engine_support.h"

#include "editor/formats/level_files.h"
#include "editor/formats/rube/rube_format.h"
#include "editor/formats/writing/exporting.h"
#include "game/hosts/qt/read_file.h"
#include "game/level/objects/extent.h"

#include <QDir>
#include <QImage>
#include <QProcess>

namespace jw::test {

QStringList wordsOf(const Problems& problems) {
    QStringList words;
    for (const Problem& problem : problems)
        words += QString::fromStdString(problem.message.english());
    return words;
}

Exported exportTo(const Format& format, const Level& level, const QString& path, const QString& folder,
                  const ExportOptions& options) {
    Result<Exported> exported = format.write({level, folder, path, options});
    if (!exported)
        qFatal("%s", qPrintable(whyNot(exported)));
    if (const Failure failure = writeExport(format, path, *exported))
        qFatal("%s", failure->message.english().c_str());
    return std::move(*exported);
}

Result<Imported> importRube(const QString& path) {
    const Result<QByteArray> text = readTextFile(path);
    return text ? rubeFormat().read({path, *text, {}}) : text.problem();
}

QList<QStringList> rubeSamples() {
    QList<QStringList> samples;
    for (const QString& line : QString(contentsOf(sharedPath("samples/MANIFEST.tsv"))).split('\n'))
        if (QStringList fields = line.split('\t'); line.startsWith("rube/") && fields[0].endsWith(".json")) {
            fields[0] = sharedPath("samples/" + fields[0]);
            samples += fields;
        }
    return samples;
}

QStringList shippedLevels() {
    QStringList paths;
    for (const char* folder : {"resources/examples", "tests/game/replay/frozen"})
        for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.jwl"}, QDir::Files, QDir::Name))
            paths += file.filePath();
    return paths;
}

Level withoutPlayer(const Level& level) {
    Level rest;
    rest.editSettings() = level.settings();
    for (const Handle handle : level.handles()) {
        const Object& object = level[handle];
        const Object* carrier = level.find(object.carrier());
        if (object.kind() != Kind::Player && object.kind() != Kind::Run && !(carrier && carrier->as<Player>()))
            rest.add(object);
    }
    return rest;
}

Level levelOfEverything(const QString& folder) {
    QImage sheet(8, 4, QImage::Format_ARGB32);
    sheet.fill(Qt::blue);
    for (int pixel = 0; pixel < 16; ++pixel)
        sheet.setPixelColor(pixel % 4, pixel / 4, Qt::red);
    QDir(folder).mkpath("art");
    sheet.save(folder + "/sheet.png");
    sheet.mirrored(true, false).save(folder + "/art/Sheet.bmp");
    return levelFromFile(sourcePath("tests/editor/formats/engines/everything.jwl"));
}

Outcome runProgram(const QString& program, const QStringList& arguments) {
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(variable, home.path());
    environment.insert("LANG", "en_US.UTF-8"); // Godot reports the locale "C" as an error.
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished(170'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, process.readAllStandardOutput(),
                program + ": " + process.errorString() + '\n' + process.readAllStandardError()};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

Playing::Playing(const Level& level) : simulation_(Simulation::create(level)) {
    if (!simulation_)
        qFatal("%s", qPrintable(whyNot(simulation_)));
}

Playing& Playing::run(int ticks, Buttons buttons) {
    for (int tick = 0; tick < ticks; ++tick)
        simulation_->tick(buttons);
    return *this;
}

BodyMotion Playing::motion(std::string_view id) const {
    const Level& level = simulation_->level();
    if (id.empty())
        return {};
    if (!level.find(id))
        qFatal("Nothing has the id %s", std::string(id).c_str());
    return simulation_->motion(level.handleOf(id)).value_or(BodyMotion{level.find(id)->pose()});
}

bool Playing::isGone(std::string_view id) const { return simulation_->isGone(simulation_->level().handleOf(id)); }

double Playing::worstJointError() const {
    const Level& level = simulation_->level();
    double worst = 0;
    for (const Handle handle : level.ofKind(Kind::Joint)) {
        const Joint& joint = *level[handle].as<Joint>();
        const auto isDynamic = [&](const std::string& id) {
            return !id.empty() && level.find(id)->as<Body>()->type == BodyType::Dynamic;
        };
        if (simulation_->isGone(handle) && joint.breakForce == 0 && joint.breakTorque == 0)
            return Bounds::infinity;
        if (simulation_->isGone(handle) || (!isDynamic(joint.a) && !isDynamic(joint.b)))
            continue;
        const Pose frame = motion(joint.a).pose;
        const Vec2 a = frame.toWorld(joint.anchorA);
        const Vec2 b = motion(joint.b).pose.toWorld(joint.anchorB);
        const double wanted = jointLength(level, joint);
        double error = 0;
        if (joint.type == JointType::Revolute || joint.type == JointType::Weld)
            error = distance(a, b);
        else if (joint.type == JointType::Prismatic || joint.type == JointType::Wheel)
            error = std::abs(cross(rotated({1, 0}, frame.angle + joint.axisAngle()), b - a));
        else if (joint.type == JointType::Distance && joint.springFrequency() == 0)
            error = std::abs(distance(a, b) - wanted);
        else if (joint.type == JointType::Rope)
            error = distance(a, b) - wanted;
        else if (joint.type == JointType::Pulley)
            error = std::abs(distance(a, joint.pulleyA) + joint.ratio * distance(b, joint.pulleyB) - wanted);
        worst = std::isfinite(error) ? std::max(worst, error) : Bounds::infinity;
    }
    return worst;
}

} // namespace jw::test
