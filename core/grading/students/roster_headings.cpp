#include "core/grading/students/roster_headings.h"

#include "core/grading/students/plain_words.h"

#include <QRegularExpression>

#include <array>

namespace puzzlescope {
namespace {

/// The plain keys of a list of phrases, which are then compared without case, accents, spaces or punctuation.
QStringList plainKeys(const QString& phrases)
{
    QStringList keys;
    for (const QString& phrase : phrases.split(u','))
        keys << plainKey(phrase);
    return keys;
}

} // namespace

ColumnKind columnKind(const std::string& heading)
{
    using enum ColumnKind;
    static const std::array<std::pair<ColumnKind, QStringList>, 7> known{{
        {FullName,
         plainKeys("full name, student, students, student name, display name, sortable name, "
                   "last name first name, first name last name, first name surname, nombre completo, "
                   "nombre y apellidos, apellidos y nombre, apellidos nombre, estudiante, alumno, "
                   "alumna, nom complet, nom prénom, nom et prénom, étudiant, vollständiger name, "
                   "name vorname, nome completo, aluno, estudante, studente, cognome e nome, "
                   "nome e cognome, volledige naam, imię i nazwisko, ad soyad, adı soyadı, фио, "
                   "полное имя, 姓名, 氏名, 名前, 성명")},
        {Name,
         plainKeys("name, names, nombre, nombres, nom, nome, naam, namn, navn, nimi, jméno, имя, 이름")},
        {GivenName,
         plainKeys("first name, first names, first, given name, given names, given, forename, forenames, "
                   "vorname, prénom, prénoms, nombre de pila, primeiro nome, nome próprio, voornaam, "
                   "roepnaam, förnamn, fornavn, etunimi, imię, křestní jméno, keresztnév, prenume, ad, "
                   "adı, ім'я, όνομα, الاسم الأول, 名, 名字")},
        {FamilyName,
         plainKeys("last name, last, surname, family name, family, nachname, familienname, apellido, "
                   "apellidos, primer apellido, segundo apellido, apellido 1, apellido 2, "
                   "apellido paterno, apellido materno, nom de famille, sobrenome, apelido, último nome, "
                   "cognome, cognoms, achternaam, efternamn, etternavn, efternavn, sukunimi, nazwisko, "
                   "příjmení, vezetéknév, soyad, soyadı, фамилия, прізвище, επώνυμο, الاسم الأخير, 姓, "
                   "姓氏, 성")},
        {Id, plainKeys("id, id number, student id, student number, student no, identifier, sid, uid, netid, "
                       "user id, sis user id, sis login id, login id, org defined id, username, login, "
                       "candidate number, registration number, roll number, matriculation number, "
                       "matrikelnummer, matrikelnr, id nummer, anmeldename, benutzername, kennung, "
                       "número de id, identificador, nombre de usuario, usuario, dni, nia, niu, matrícula, "
                       "numéro d'identification, numéro étudiant, numéro d'étudiant, identifiant, "
                       "nom d'utilisateur, matricule, número de identificação, identificação de usuário, "
                       "nome de usuário, matricola, codice identificativo, studentnummer, gebruikersnaam, "
                       "numer id, numer indeksu, логин, 学号, 學號, 用户名, 学籍番号, 학번")},
        {Role, plainKeys("role, roles, rol, rôle, rolle, rollen, papel, ruolo")},
        {Other,
         plainKeys("group, groups, section, sections, class, course, department, institution, status, "
                   "grade, remark, remarks, notes, comment, comments, availability, last access, "
                   "middle name, end of line indicator, grupo, grupos, groupe, groupes, gruppe, gruppen, "
                   "gruppi")},
    }};
    const QString key = plainKey(heading);
    for (const auto& [kind, phrases] : known) {
        if (phrases.contains(key))
            return kind;
    }
    static const QRegularExpression mail(
        "^(student|school|university|primary|adres+e?|direccion|endereco|indirizzo)?(de)?"
        "(e?mail|correo|courriel|epost)(ad+res+e?|electronico)?$|почты$|邮件|邮箱|アト\\S*レス$");
    return key.contains(mail) ? Id : Unknown;
}

bool isStaffRole(const std::string& role)
{
    static const QStringList staff =
        plainKeys("instructor, teacher, ta, teaching assistant, reader, grader, tutor, lecturer, "
                  "professor, non-editing teacher, editing teacher, manager, designer, observer, "
                  "course builder, profesor, profesora, docente, enseignant, dozent, trainer/in");
    return staff.contains(plainKey(role));
}

bool isSiteLabel(const std::string& name)
{
    static const QStringList labels =
        plainKeys("points possible, points, max points, maximum points, out of, puntos posibles, "
                  "puntos, points possibles, mögliche punkte, punkte, pontos possíveis, pontos, "
                  "punti possibili, total, date, due date, fecha, datum, class average, average, "
                  "overall average, student test, test student, estudiante de prueba, "
                  "de prueba estudiante, prueba estudiante de, étudiant test, test étudiant");
    return labels.contains(plainKey(name)) || name.ends_with("_PreviewUser");
}

} // namespace puzzlescope
